<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="ar" sourcelanguage="en">
  <context>
    <name>Accepting</name>
    <message>
      <source>Accept</source>
      <translation>قبول</translation>
    </message>
    <message>
      <source>Accept an invitation</source>
      <translation>قبول دعوة</translation>
    </message>
    <message>
      <source>Invitation code</source>
      <translation>رمز الدعوة</translation>
    </message>
    <message>
      <source>This desk now has the programme's key.</source>
      <translation>أصبح لدى هذا المكتب مفتاح البرنامج.</translation>
    </message>
    <message>
      <source>This desk's children stay, and its next exchange file takes them to the inviting programme.</source>
      <translation>يبقى أطفال هذا المكتب فيه، وينقلهم ملف التبادل التالي إلى البرنامج صاحب الدعوة.</translation>
    </message>
  </context>
  <context>
    <name>AddCaptures</name>
    <message>
      <source>Saved.</source>
      <translation>تم الحفظ.</translation>
    </message>
    <message>
      <source>these fingers and eyes</source>
      <translation>هذه الأصابع والعيون</translation>
    </message>
  </context>
  <context>
    <name>Audit</name>
    <message>
      <source>Audit trail</source>
      <translation>سجل التدقيق</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>السابق</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>التالي</translation>
    </message>
  </context>
  <context>
    <name>BackupCard</name>
    <message>
      <source>Back up now</source>
      <translation>انسخ احتياطيًا الآن</translation>
    </message>
    <message>
      <source>Back up to a second stick, and keep the two apart.</source>
      <translation>انسخ إلى ذاكرة USB ثانية، واحفظ كلًا منهما في مكان.</translation>
    </message>
    <message>
      <source>Backing up, and reading it back…</source>
      <translation>جارٍ النسخ الاحتياطي والتحقق منه…</translation>
    </message>
    <message>
      <source>Changes since the last backup: {count}</source>
      <translation>التغييرات منذ آخر نسخة احتياطية: {count}</translation>
    </message>
    <message>
      <source>Everything is backed up</source>
      <translation>كل شيء منسوخ احتياطيًا</translation>
    </message>
    <message>
      <source>It is on the same drive as the register, and would be lost with it: copy it to another.</source>
      <translation>إنه على قرص السجل نفسه وسيضيع معه: انسخه إلى قرص آخر.</translation>
    </message>
    <message>
      <source>Last backup: {date}</source>
      <translation>آخر نسخة احتياطية: {date}</translation>
    </message>
    <message>
      <source>No backup has been made from this stick.</source>
      <translation>لم تُنشأ أي نسخة احتياطية من هذه الذاكرة.</translation>
    </message>
    <message>
      <source>{file} is saved, and was read back whole.</source>
      <translation>حُفظ {file} وقُرئ كاملًا للتحقق.</translation>
    </message>
  </context>
  <context>
    <name>Backups</name>
    <message>
      <source>Backup</source>
      <translation>النسخ الاحتياطي</translation>
    </message>
    <message>
      <source>Check the register</source>
      <translation>فحص السجل</translation>
    </message>
    <message>
      <source>Children</source>
      <translation>الأطفال</translation>
    </message>
    <message>
      <source>Children read back whole: {count}</source>
      <translation>الأطفال الذين قُرئت ملفاتهم كاملة: {count}</translation>
    </message>
    <message>
      <source>Children who cannot be read: {count}</source>
      <translation>الأطفال الذين تعذّرت قراءة ملفاتهم: {count}</translation>
    </message>
    <message>
      <source>Children whose doses can be read but not changed: {count}</source>
      <translation>الأطفال الذين تُقرأ جرعاتهم ولا يمكن تعديلها: {count}</translation>
    </message>
    <message>
      <source>Children whose fingers and eyes are lost: {count}</source>
      <translation>الأطفال الذين فُقدت بصمات أصابعهم وعيونهم: {count}</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>إغلاق</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>التاريخ</translation>
    </message>
    <message>
      <source>Exchange</source>
      <translation>التبادل</translation>
    </message>
    <message>
      <source>File name</source>
      <translation>اسم الملف</translation>
    </message>
    <message>
      <source>No backup has been made from this stick.</source>
      <translation>لم تُنشأ أي نسخة احتياطية من هذه الذاكرة.</translation>
    </message>
    <message>
      <source>No damage was found.</source>
      <translation>لم يُعثر على أي تلف.</translation>
    </message>
    <message>
      <source>Practice children are never saved or sent to another desk.</source>
      <translation>أطفال التدريب لا يُحفظون ولا يُرسلون إلى مكتب آخر أبدًا.</translation>
    </message>
    <message>
      <source>Reading every record…</source>
      <translation>جارٍ قراءة كل الملفات…</translation>
    </message>
    <message>
      <source>Send an exchange file now: it holds every whole child. Restore the last backup on a new stick, and receive that file there.</source>
      <translation>أرسل ملف تبادل الآن: فهو يضم كل الملفات السليمة. ثم استعد آخر نسخة احتياطية على ذاكرة جديدة واستلم ذلك الملف فيها.</translation>
    </message>
    <message>
      <source>The register is damaged</source>
      <translation>السجل تالف</translation>
    </message>
    <message>
      <source>The register's file itself is damaged.</source>
      <translation>ملف السجل نفسه تالف.</translation>
    </message>
    <message>
      <source>To restore a backup, start the kiosk from a new stick and choose it on the first screen.</source>
      <translation>لاستعادة نسخة احتياطية، شغّل البرنامج من ذاكرة جديدة واخترها في الشاشة الأولى.</translation>
    </message>
  </context>
  <context>
    <name>Biometrics</name>
    <message>
      <source>Add fingers or eyes</source>
      <translation>إضافة أصابع أو عيون</translation>
    </message>
    <message>
      <source>Change sharing</source>
      <translation>تغيير المشاركة</translation>
    </message>
    <message>
      <source>Choose a line if it belongs to another child.</source>
      <translation>اختر السطر إن كان يخص طفلًا آخر.</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>التاريخ</translation>
    </message>
    <message>
      <source>Fingers, eyes and consent</source>
      <translation>الأصابع والعيون والموافقة</translation>
    </message>
    <message>
      <source>Identity confirmed</source>
      <translation>تأكيد الهوية</translation>
    </message>
    <message>
      <source>If this was taken from another child, move it there or remove it.</source>
      <translation>إن كانت هذه مأخوذة من طفل آخر فانقلها إليه أو احذفها.</translation>
    </message>
    <message>
      <source>Move to another child</source>
      <translation>نقل إلى طفل آخر</translation>
    </message>
    <message>
      <source>No fingers or eyes are stored.</source>
      <translation>لا توجد أصابع أو عيون محفوظة.</translation>
    </message>
    <message>
      <source>No return visits yet.</source>
      <translation>لا زيارات لاحقة بعد.</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>حذف</translation>
    </message>
    <message>
      <source>Removed.</source>
      <translation>تم الحذف.</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>تم الحفظ.</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>الموقع</translation>
    </message>
    <message>
      <source>Stored</source>
      <translation>المحفوظ</translation>
    </message>
    <message>
      <source>The carer has not been asked yet.</source>
      <translation>لم يُسأل مقدّم الرعاية بعد.</translation>
    </message>
    <message>
      <source>Who is answering?</source>
      <translation>من يجيب؟</translation>
    </message>
    <message>
      <source>Withdraw consent</source>
      <translation>سحب الموافقة</translation>
    </message>
  </context>
  <context>
    <name>Busy</name>
    <message>
      <source>Cancel</source>
      <translation>إلغاء</translation>
    </message>
    <message>
      <source>One moment…</source>
      <translation>لحظة…</translation>
    </message>
  </context>
  <context>
    <name>CameraPanel</name>
    <message>
      <source>Eyes need a near-infrared camera. Plug it in and choose it below.</source>
      <translation>تحتاج العيون إلى كاميرا أشعة تحت حمراء قريبة. وصّلها واخترها أدناه.</translation>
    </message>
    <message>
      <source>Good: hold it there.</source>
      <translation>جيد: اثبت هكذا.</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>الجودة</translation>
    </message>
    <message>
      <source>Starting the camera…</source>
      <translation>جارٍ تشغيل الكاميرا…</translation>
    </message>
    <message>
      <source>Take now (space)</source>
      <translation>التقط الآن (مسافة)</translation>
    </message>
    <message>
      <source>Taken: {position}</source>
      <translation>تم الالتقاط: {position}</translation>
    </message>
    <message>
      <source>That one is already taken: show the next.</source>
      <translation>سبق التقاط هذا: أظهر التالي.</translation>
    </message>
    <message>
      <source>The camera has stopped. Check its cable, and close other programs.</source>
      <translation>توقفت الكاميرا. تحقّق من سلكها وأغلق البرامج الأخرى.</translation>
    </message>
    <message>
      <source>The camera is not connected. Plug it in, or use files.</source>
      <translation>الكاميرا غير موصولة. وصّلها أو استخدم ملفات.</translation>
    </message>
    <message>
      <source>There are no more pictures in those files.</source>
      <translation>لا توجد صور أخرى في هذه الملفات.</translation>
    </message>
    <message>
      <source>This camera's picture may be too coarse for a baby's ridges.</source>
      <translation>قد لا تكفي دقة هذه الكاميرا لخطوط إصبع الرضيع.</translation>
    </message>
  </context>
  <context>
    <name>Cameras</name>
    <message>
      <source>Any camera</source>
      <translation>أي كاميرا</translation>
    </message>
    <message>
      <source>Camera</source>
      <translation>الكاميرا</translation>
    </message>
    <message>
      <source>Cameras</source>
      <translation>الكاميرات</translation>
    </message>
    <message>
      <source>Exposure</source>
      <translation>التعريض</translation>
    </message>
    <message>
      <source>Eyes</source>
      <translation>العيون</translation>
    </message>
    <message>
      <source>Fine enough for a newborn: about {measured} pixels, and {needed} are needed.</source>
      <translation>الدقة كافية لحديث الولادة: نحو {measured} بكسل، والمطلوب {needed}.</translation>
    </message>
    <message>
      <source>Fingers and cards</source>
      <translation>الأصابع والبطاقات</translation>
    </message>
    <message>
      <source>Flip the picture (if writing reads backwards)</source>
      <translation>اعكس الصورة (إن ظهرت الكتابة معكوسة)</translation>
    </message>
    <message>
      <source>Focus</source>
      <translation>التركيز</translation>
    </message>
    <message>
      <source>Hold your own fingertip where the baby's will be.</source>
      <translation>ضع طرف إصبعك حيث سيكون إصبع الرضيع.</translation>
    </message>
    <message>
      <source>Look again</source>
      <translation>ابحث مجددًا</translation>
    </message>
    <message>
      <source>Look into the camera yourself. Use only a lamp that is certified eye-safe (IEC 62471).</source>
      <translation>انظر بنفسك إلى الكاميرا. لا تستخدم إلا مصباحًا معتمدًا آمنًا للعين (IEC 62471).</translation>
    </message>
    <message>
      <source>No camera is connected</source>
      <translation>لا توجد كاميرا موصولة</translation>
    </message>
    <message>
      <source>No eye camera</source>
      <translation>بلا كاميرا للعين</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>تم الحفظ.</translation>
    </message>
    <message>
      <source>Starting the camera…</source>
      <translation>جارٍ تشغيل الكاميرا…</translation>
    </message>
    <message>
      <source>Test the optics</source>
      <translation>اختبار العدسة</translation>
    </message>
    <message>
      <source>The camera has stopped. Check its cable, and close other programs.</source>
      <translation>توقفت الكاميرا. تحقّق من سلكها وأغلق البرامج الأخرى.</translation>
    </message>
    <message>
      <source>Too coarse for a newborn: about {measured} pixels, and {needed} are needed. Use a macro lens.</source>
      <translation>الدقة لا تكفي لحديث الولادة: نحو {measured} بكسل، والمطلوب {needed}. استخدم عدسة ماكرو.</translation>
    </message>
    <message>
      <source>{camera} (not connected)</source>
      <translation>‏{camera} (غير موصولة)</translation>
    </message>
  </context>
  <context>
    <name>Candidate</name>
    <message>
      <source>A match is not proof of custody. Call the child protection focal point.</source>
      <translation>التطابق ليس دليلًا على الحضانة. اتصل بمسؤول حماية الطفل.</translation>
    </message>
    <message>
      <source>Ask the carer for her own name and the child's before you look.</source>
      <translation>اسأل مقدّم الرعاية عن اسمه واسم الطفل قبل أن تنظر.</translation>
    </message>
    <message>
      <source>Show the names</source>
      <translation>إظهار الأسماء</translation>
    </message>
  </context>
  <context>
    <name>CaptureStep</name>
    <message>
      <source>All taken. Tap one to take it again.</source>
      <translation>التُقطت كلها. اضغط على أحدها لإعادته.</translation>
    </message>
    <message>
      <source>Skip fingers and eyes…</source>
      <translation>تخطّي الأصابع والعيون…</translation>
    </message>
    <message>
      <source>Take an eye only while it is open by itself. Never hold an eyelid.</source>
      <translation>لا تصوّر العين إلا وهي مفتوحة من تلقاء نفسها. لا تمسك الجفن أبدًا.</translation>
    </message>
    <message>
      <source>The record is saved without them, and the next visit brings a reminder.</source>
      <translation>يُحفظ الملف من دونها، ويظهر تذكير في الزيارة التالية.</translation>
    </message>
    <message>
      <source>Try another finger, or go on: what you have is enough to save.</source>
      <translation>جرّب إصبعًا آخر أو تابع: ما لديك يكفي للحفظ.</translation>
    </message>
    <message>
      <source>Try another finger, or skip: care does not wait for this.</source>
      <translation>جرّب إصبعًا آخر أو تخطَّ: الرعاية لا تنتظر هذا.</translation>
    </message>
    <message>
      <source>Why are fingers and eyes skipped?</source>
      <translation>ما سبب تخطّي الأصابع والعيون؟</translation>
    </message>
  </context>
  <context>
    <name>Capturing</name>
    <message>
      <source>Checking that this child is not enrolled already…</source>
      <translation>جارٍ التحقق من أن الطفل غير مسجّل من قبل…</translation>
    </message>
    <message>
      <source>Consent</source>
      <translation>الموافقة</translation>
    </message>
    <message>
      <source>Fingers and eyes</source>
      <translation>الأصابع والعيون</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>مراجعة</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>This child was enrolled already.</source>
      <translation>هذا الطفل مسجّل من قبل.</translation>
    </message>
  </context>
  <context>
    <name>CardRow</name>
    <message>
      <source>Date of {dose}</source>
      <translation>تاريخ {dose}</translation>
    </message>
  </context>
  <context>
    <name>ChildChip</name>
    <message>
      <source>Child</source>
      <translation>الطفل</translation>
    </message>
    <message>
      <source>Child protection</source>
      <translation>حماية الطفل</translation>
    </message>
    <message>
      <source>Deceased</source>
      <translation>متوفّى</translation>
    </message>
    <message>
      <source>Enrolled at {site}</source>
      <translation>سُجّل في {site}</translation>
    </message>
    <message>
      <source>Moved away</source>
      <translation>انتقل</translation>
    </message>
    <message>
      <source>Twin</source>
      <translation>توأم</translation>
    </message>
  </context>
  <context>
    <name>ChildScreen</name>
    <message>
      <source>Move</source>
      <translation>نقل</translation>
    </message>
    <message>
      <source>Move it to this child?</source>
      <translation>هل تُنقل إلى هذا الطفل؟</translation>
    </message>
    <message>
      <source>Moved to {name}.</source>
      <translation>تم النقل إلى {name}.</translation>
    </message>
    <message>
      <source>Whose is it?</source>
      <translation>لأي طفل هي؟</translation>
    </message>
  </context>
  <context>
    <name>CloseDay</name>
    <message>
      <source>All your work is saved. Once this window has closed, it is safe to remove the stick.</source>
      <translation>كل عملك محفوظ. بعد إغلاق هذه النافذة يمكنك نزع ذاكرة USB بأمان.</translation>
    </message>
    <message>
      <source>Children vaccinated</source>
      <translation>الأطفال المطعَّمون</translation>
    </message>
    <message>
      <source>Close the day</source>
      <translation>إنهاء اليوم</translation>
    </message>
    <message>
      <source>Close the kiosk</source>
      <translation>إغلاق البرنامج</translation>
    </message>
    <message>
      <source>Close without a backup</source>
      <translation>إغلاق بلا نسخة احتياطية</translation>
    </message>
    <message>
      <source>Doses given</source>
      <translation>الجرعات المعطاة</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>لم تُعطَ</translation>
    </message>
    <message>
      <source>Practice children are forgotten when the kiosk closes.</source>
      <translation>يُنسى أطفال التدريب عند إغلاق البرنامج.</translation>
    </message>
    <message>
      <source>Print the tally</source>
      <translation>طباعة الحصيلة</translation>
    </message>
  </context>
  <context>
    <name>Conflict</name>
    <message>
      <source>Choose one answer for each detail.</source>
      <translation>اختر إجابة واحدة لكل بيان.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>تم الحفظ.</translation>
    </message>
    <message>
      <source>Two desks changed the same detail. Ask the carer, and choose.</source>
      <translation>غيّر مكتبان البيان نفسه. اسأل مقدّم الرعاية ثم اختر.</translation>
    </message>
    <message>
      <source>Which is right?</source>
      <translation>أيهما الصحيح؟</translation>
    </message>
  </context>
  <context>
    <name>Conflicts</name>
    <message>
      <source>Card</source>
      <translation>البطاقة</translation>
    </message>
    <message>
      <source>Child</source>
      <translation>الطفل</translation>
    </message>
    <message>
      <source>Conflicting edits</source>
      <translation>تعديلات متعارضة</translation>
    </message>
    <message>
      <source>In doubt</source>
      <translation>موضع الخلاف</translation>
    </message>
    <message>
      <source>Reading every record…</source>
      <translation>جارٍ قراءة كل الملفات…</translation>
    </message>
    <message>
      <source>The desks agree about every child.</source>
      <translation>المكاتب متفقة بشأن كل الأطفال.</translation>
    </message>
    <message>
      <source>Until someone chooses, every desk shows the same one of the two values.</source>
      <translation>إلى أن يختار أحد، تعرض كل المكاتب القيمة نفسها من القيمتين.</translation>
    </message>
  </context>
  <context>
    <name>ConsentStep</name>
    <message>
      <source>May we give the name and vaccinations to the health authority?</source>
      <translation>هل نعطي الاسم والتطعيمات للسلطة الصحية؟</translation>
    </message>
    <message>
      <source>May we keep the finger and eye patterns?</source>
      <translation>هل نحتفظ بأنماط الأصابع والعين؟</translation>
    </message>
    <message>
      <source>Mother, aunt…</source>
      <translation>أم، خالة…</translation>
    </message>
    <message>
      <source>No</source>
      <translation>لا</translation>
    </message>
    <message>
      <source>Read this aloud</source>
      <translation>اقرأ هذا بصوت مسموع</translation>
    </message>
    <message>
      <source>Relationship</source>
      <translation>صلة القرابة</translation>
    </message>
    <message>
      <source>The carer's language</source>
      <translation>لغة مقدّم الرعاية</translation>
    </message>
    <message>
      <source>Who answered</source>
      <translation>من أجاب</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>نعم</translation>
    </message>
  </context>
  <context>
    <name>CorrectDetails</name>
    <message>
      <source>Cancel</source>
      <translation>إلغاء</translation>
    </message>
    <message>
      <source>Correct details</source>
      <translation>تصحيح البيانات</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>تم الحفظ.</translation>
    </message>
    <message>
      <source>Two desks disagree about this child. Saving keeps what is shown here.</source>
      <translation>يختلف مكتبان بشأن هذا الطفل. الحفظ يُبقي المعروض هنا.</translation>
    </message>
  </context>
  <context>
    <name>CorrectDoses</name>
    <message>
      <source>Choose the line that is wrong.</source>
      <translation>اختر السطر الخاطئ.</translation>
    </message>
    <message>
      <source>Correct doses</source>
      <translation>تصحيح الجرعات</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>التاريخ</translation>
    </message>
    <message>
      <source>Dose</source>
      <translation>الجرعة</translation>
    </message>
    <message>
      <source>Lot number</source>
      <translation>رقم التشغيلة</translation>
    </message>
    <message>
      <source>Move to another child</source>
      <translation>نقل إلى طفل آخر</translation>
    </message>
    <message>
      <source>No doses are recorded yet.</source>
      <translation>لا توجد جرعات مسجّلة بعد.</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>لم تُعطَ</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>ملاحظات</translation>
    </message>
    <message>
      <source>Reason for undoing it (optional)</source>
      <translation>سبب التراجع (اختياري)</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>الموقع</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>تراجع</translation>
    </message>
    <message>
      <source>Undone. The audit trail keeps both steps.</source>
      <translation>تم التراجع. يحتفظ سجل التدقيق بالخطوتين.</translation>
    </message>
  </context>
  <context>
    <name>DayField</name>
    <message>
      <source>Day/month/year</source>
      <translation>يوم/شهر/سنة</translation>
    </message>
    <message>
      <source>Not a date</source>
      <translation>ليس تاريخًا</translation>
    </message>
  </context>
  <context>
    <name>DayPane</name>
    <message>
      <source>Counting…</source>
      <translation>جارٍ العدّ…</translation>
    </message>
  </context>
  <context>
    <name>DetailsForm</name>
    <message>
      <source>Add another carer</source>
      <translation>مقدّم رعاية آخر</translation>
    </message>
    <message>
      <source>Band number</source>
      <translation>رقم السوار</translation>
    </message>
    <message>
      <source>Birth order</source>
      <translation>ترتيب الولادة</translation>
    </message>
    <message>
      <source>Born today</source>
      <translation>وُلد اليوم</translation>
    </message>
    <message>
      <source>Carer's name</source>
      <translation>اسم مقدّم الرعاية</translation>
    </message>
    <message>
      <source>Child's name</source>
      <translation>اسم الطفل</translation>
    </message>
    <message>
      <source>Date of birth</source>
      <translation>تاريخ الميلاد</translation>
    </message>
    <message>
      <source>Day/month/year, or an age: 6 weeks</source>
      <translation>يوم/شهر/سنة، أو العمر: 6 أسابيع</translation>
    </message>
    <message>
      <source>Deceased</source>
      <translation>متوفّى</translation>
    </message>
    <message>
      <source>Leave empty if not yet named</source>
      <translation>اتركه فارغًا إن لم يُسمَّ بعد</translation>
    </message>
    <message>
      <source>Lives here</source>
      <translation>يقيم هنا</translation>
    </message>
    <message>
      <source>Mother, aunt…</source>
      <translation>أم، خالة…</translation>
    </message>
    <message>
      <source>Moved away</source>
      <translation>انتقل</translation>
    </message>
    <message>
      <source>Not a twin</source>
      <translation>ليس توأمًا</translation>
    </message>
    <message>
      <source>Other names</source>
      <translation>أسماء أخرى</translation>
    </message>
    <message>
      <source>Phone</source>
      <translation>الهاتف</translation>
    </message>
    <message>
      <source>Referred to child protection: hide the place and phones</source>
      <translation>مُحال إلى حماية الطفل: أخفِ المكان والهواتف</translation>
    </message>
    <message>
      <source>Relationship</source>
      <translation>صلة القرابة</translation>
    </message>
    <message>
      <source>Separate them with ;</source>
      <translation>افصل بينها بعلامة ؛</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>الجنس</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>الحالة</translation>
    </message>
    <message>
      <source>Time of birth</source>
      <translation>وقت الولادة</translation>
    </message>
    <message>
      <source>Twin {order}</source>
      <translation>التوأم {order}</translation>
    </message>
    <message>
      <source>Village or block</source>
      <translation>القرية أو المربّع</translation>
    </message>
  </context>
  <context>
    <name>Dial</name>
    <message>
      <source>Automatic</source>
      <translation>تلقائي</translation>
    </message>
  </context>
  <context>
    <name>DueRow</name>
    <message>
      <source>Lot number</source>
      <translation>رقم التشغيلة</translation>
    </message>
    <message>
      <source>Lot of {dose}</source>
      <translation>تشغيلة {dose}</translation>
    </message>
    <message>
      <source>Overdue</source>
      <translation>متأخرة</translation>
    </message>
    <message>
      <source>Why not?</source>
      <translation>ما السبب؟</translation>
    </message>
    <message>
      <source>Why {dose} is not given</source>
      <translation>سبب عدم إعطاء {dose}</translation>
    </message>
  </context>
  <context>
    <name>Duplicates</name>
    <message>
      <source>Decide later</source>
      <translation>القرار لاحقًا</translation>
    </message>
    <message>
      <source>Doses</source>
      <translation>الجرعات</translation>
    </message>
    <message>
      <source>Enrolled</source>
      <translation>التسجيل</translation>
    </message>
    <message>
      <source>Fingers and eyes cannot tell. Go by the details.</source>
      <translation>الأصابع والعيون لا تحسم الأمر. اعتمد على البيانات.</translation>
    </message>
    <message>
      <source>Linked as {name}. Both cards work.</source>
      <translation>رُبط الملفان باسم {name}. البطاقتان صالحتان.</translation>
    </message>
    <message>
      <source>Marked as two children.</source>
      <translation>سُجّلا طفلين مختلفين.</translation>
    </message>
    <message>
      <source>Match: {positions}.</source>
      <translation>تطابق: {positions}.</translation>
    </message>
    <message>
      <source>No match: {positions}.</source>
      <translation>لا تطابق: {positions}.</translation>
    </message>
    <message>
      <source>No pairs are waiting.</source>
      <translation>لا توجد ملفات تنتظر المراجعة.</translation>
    </message>
    <message>
      <source>One child: keep these details</source>
      <translation>طفل واحد: أبقِ هذه البيانات</translation>
    </message>
    <message>
      <source>Pair {number} of {count}</source>
      <translation>الحالة {number} من {count}</translation>
    </message>
    <message>
      <source>Possible duplicates</source>
      <translation>تكرارات محتملة</translation>
    </message>
    <message>
      <source>Reading the queue…</source>
      <translation>جارٍ قراءة قائمة الانتظار…</translation>
    </message>
    <message>
      <source>Two different children</source>
      <translation>طفلان مختلفان</translation>
    </message>
    <message>
      <source>Undo the last answer</source>
      <translation>التراجع عن آخر قرار</translation>
    </message>
    <message>
      <source>Undone. The pair is back in the queue.</source>
      <translation>تم التراجع. عاد الملفان إلى قائمة الانتظار.</translation>
    </message>
  </context>
  <context>
    <name>Enrol</name>
    <message>
      <source>Details</source>
      <translation>البيانات</translation>
    </message>
    <message>
      <source>Enrol a child</source>
      <translation>تسجيل طفل</translation>
    </message>
    <message>
      <source>Enrolled and saved.</source>
      <translation>تم التسجيل والحفظ.</translation>
    </message>
    <message>
      <source>Save and add a twin</source>
      <translation>حفظ وإضافة توأم</translation>
    </message>
    <message>
      <source>Twin of {name}</source>
      <translation>توأم {name}</translation>
    </message>
    <message>
      <source>enrolling this child</source>
      <translation>تسجيل هذا الطفل</translation>
    </message>
  </context>
  <context>
    <name>EntryPage</name>
    <message>
      <source>Find a baby's vaccinations by finger or eye, even when the card is lost.</source>
      <translation>اعثر على تطعيمات الرضيع بإصبعه أو عينه، حتى إن ضاعت البطاقة.</translation>
    </message>
    <message>
      <source>Version {number}</source>
      <translation>الإصدار {number}</translation>
    </message>
    <message>
      <source>Works without a network. Records stay encrypted on this stick.</source>
      <translation>يعمل بلا شبكة. تبقى الملفات مشفّرة على هذه الذاكرة.</translation>
    </message>
  </context>
  <context>
    <name>Erasure</name>
    <message>
      <source>Erase for good</source>
      <translation>محو نهائي</translation>
    </message>
    <message>
      <source>Erase this child</source>
      <translation>محو ملف هذا الطفل</translation>
    </message>
    <message>
      <source>That is not this child's card number.</source>
      <translation>هذا ليس رقم بطاقة هذا الطفل.</translation>
    </message>
    <message>
      <source>The child is erased</source>
      <translation>مُحي ملف الطفل</translation>
    </message>
    <message>
      <source>The whole record goes for good, with every dose. Print the card first if the family wants it.</source>
      <translation>يُمحى الملف كله نهائيًا مع كل الجرعات. اطبع البطاقة أولًا إن أرادتها الأسرة.</translation>
    </message>
    <message>
      <source>Type the card number to confirm</source>
      <translation>اكتب رقم البطاقة للتأكيد</translation>
    </message>
  </context>
  <context>
    <name>Exchange</name>
    <message>
      <source>Accept an invitation</source>
      <translation>قبول دعوة</translation>
    </message>
    <message>
      <source>Children with conflicting edits: {count}</source>
      <translation>أطفال لهم تعديلات متعارضة: {count}</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>متابعة</translation>
    </message>
    <message>
      <source>Days behind</source>
      <translation>أيام التأخر</translation>
    </message>
    <message>
      <source>Every child</source>
      <translation>كل الأطفال</translation>
    </message>
    <message>
      <source>Every child is always safe. The smaller files suit desks that exchange daily.</source>
      <translation>خيار «كل الأطفال» آمن دائمًا. الملفات الأصغر تناسب المكاتب التي تتبادل يوميًا.</translation>
    </message>
    <message>
      <source>Exchange with other desks</source>
      <translation>التبادل مع المكاتب الأخرى</translation>
    </message>
    <message>
      <source>Invite a desk</source>
      <translation>دعوة مكتب</translation>
    </message>
    <message>
      <source>Known up to</source>
      <translation>معروف حتى</translation>
    </message>
    <message>
      <source>Left out because their records are damaged: {count}.</source>
      <translation>المستبعَدون لتلف ملفاتهم: {count}.</translation>
    </message>
    <message>
      <source>Looking for duplicates while you work. Children left to search: {count}</source>
      <translation>يجري البحث عن التكرارات أثناء عملك. الأطفال المتبقّون: {count}</translation>
    </message>
    <message>
      <source>Merge another desk's file, in any order</source>
      <translation>ادمج ملف مكتب آخر، بأي ترتيب</translation>
    </message>
    <message>
      <source>Merging…</source>
      <translation>جارٍ الدمج…</translation>
    </message>
    <message>
      <source>Once for each desk, and after rotating the keys</source>
      <translation>مرة لكل مكتب، وبعد تجديد المفاتيح</translation>
    </message>
    <message>
      <source>Only changes of the last 7 days</source>
      <translation>تغييرات آخر 7 أيام فقط</translation>
    </message>
    <message>
      <source>Only today's changes</source>
      <translation>تغييرات اليوم فقط</translation>
    </message>
    <message>
      <source>Possible duplicates for a supervisor to review: {count}</source>
      <translation>تكرارات محتملة تنتظر مراجعة المشرف: {count}</translation>
    </message>
    <message>
      <source>Practice children are never saved or sent to another desk.</source>
      <translation>أطفال التدريب لا يُحفظون ولا يُرسلون إلى مكتب آخر أبدًا.</translation>
    </message>
    <message>
      <source>Receive</source>
      <translation>استلام</translation>
    </message>
    <message>
      <source>Received from {site}. Children new or changed: {changed} of {count}.</source>
      <translation>تم الاستلام من {site}. الأطفال الجدد أو المعدَّلون: {changed} من {count}.</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>مراجعة</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>إرسال</translation>
    </message>
    <message>
      <source>Sites that this desk can search</source>
      <translation>المواقع التي يبحث فيها هذا المكتب</translation>
    </message>
    <message>
      <source>Take another desk's programme key</source>
      <translation>خذ مفتاح البرنامج من مكتب آخر</translation>
    </message>
    <message>
      <source>This desk</source>
      <translation>هذا المكتب</translation>
    </message>
    <message>
      <source>Write an encrypted file to carry to other desks</source>
      <translation>أنشئ ملفًا مشفّرًا لنقله إلى المكاتب الأخرى</translation>
    </message>
    <message>
      <source>Writing the file…</source>
      <translation>جارٍ كتابة الملف…</translation>
    </message>
    <message>
      <source>{file} is saved. Children in it: {count}.</source>
      <translation>حُفظ {file}. عدد الأطفال فيه: {count}.</translation>
    </message>
  </context>
  <context>
    <name>Export</name>
    <message>
      <source>Children written without a name: {count}</source>
      <translation>الأطفال المصدَّرون بلا اسم: {count}</translation>
    </message>
    <message>
      <source>Doses left out, because DHIS2 needs a date: {count}</source>
      <translation>الجرعات المستبعَدة لأن DHIS2 يشترط التاريخ: {count}</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>تصدير</translation>
    </message>
    <message>
      <source>It holds children and doses, and never fingers or eyes. A child whose carer has not agreed to sharing appears without a name.</source>
      <translation>يضم الملف الأطفال والجرعات، ولا يضم الأصابع أو العيون أبدًا. يظهر الطفل بلا اسم إن لم يوافق مقدّم رعايته على المشاركة.</translation>
    </message>
    <message>
      <source>Its ids are stand-ins. Put your server's in {file}, choose that as the mapping file, and export again.</source>
      <translation>المعرّفات فيه مؤقتة. ضع معرّفات خادمك في {file}، واختره ملفًا للمطابقة، ثم صدّر من جديد.</translation>
    </message>
    <message>
      <source>Mapping file</source>
      <translation>ملف المطابقة</translation>
    </message>
    <message>
      <source>Spreadsheet (CSV)</source>
      <translation>جدول بيانات (CSV)</translation>
    </message>
    <message>
      <source>The file is not encrypted, and the export is logged. If totals will do, print the monthly report.</source>
      <translation>الملف غير مشفّر، والتصدير يُدوَّن. إن كانت المجاميع تكفي فاطبع التقرير الشهري.</translation>
    </message>
    <message>
      <source>Writing the file…</source>
      <translation>جارٍ كتابة الملف…</translation>
    </message>
    <message>
      <source>{file} is saved. Children: {children}. Doses: {doses}.</source>
      <translation>حُفظ {file}. الأطفال: {children}. الجرعات: {doses}.</translation>
    </message>
  </context>
  <context>
    <name>FileChooser</name>
    <message>
      <source>Beside the register</source>
      <translation>بجوار السجل</translation>
    </message>
    <message>
      <source>File name</source>
      <translation>اسم الملف</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>فتح</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>استبدال</translation>
    </message>
    <message>
      <source>Replace this file?</source>
      <translation>هل تستبدل هذا الملف؟</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>That name cannot be used.</source>
      <translation>لا يمكن استخدام هذا الاسم.</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>هذا الملف غير موجود.</translation>
    </message>
    <message>
      <source>This computer</source>
      <translation>هذا الحاسوب</translation>
    </message>
    <message>
      <source>This folder holds more than can be listed; type the file's name.</source>
      <translation>في هذا المجلد أكثر مما يمكن عرضه؛ اكتب اسم الملف.</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>للأعلى</translation>
    </message>
  </context>
  <context>
    <name>FileField</name>
    <message>
      <source>None chosen</source>
      <translation>لم يُختر ملف</translation>
    </message>
  </context>
  <context>
    <name>Find</name>
    <message>
      <source>Card read</source>
      <translation>قُرئت البطاقة</translation>
    </message>
    <message>
      <source>Check the names with the carer, then confirm.</source>
      <translation>تحقّق من الأسماء مع مقدّم الرعاية ثم أكّد.</translation>
    </message>
    <message>
      <source>Confirm only if the carer's answers fit.</source>
      <translation>لا تؤكّد إلا إذا طابقت إجابات مقدّم الرعاية.</translation>
    </message>
    <message>
      <source>Enrol as a new child</source>
      <translation>تسجيله طفلًا جديدًا</translation>
    </message>
    <message>
      <source>Find a child</source>
      <translation>البحث عن طفل</translation>
    </message>
    <message>
      <source>From the card</source>
      <translation>من البطاقة</translation>
    </message>
    <message>
      <source>Hold it close to the lens without touching, with your own fingers out of the picture.</source>
      <translation>قرّبه من العدسة دون لمسها، وأبعد أصابعك عن الصورة.</translation>
    </message>
    <message>
      <source>It may be a sibling's card. Give nothing on this card's record until you know.</source>
      <translation>قد تكون بطاقة أخ أو أخت. لا تعطِ شيئًا على ملف هذه البطاقة حتى تتأكد.</translation>
    </message>
    <message>
      <source>Likely match</source>
      <translation>تطابق مرجّح</translation>
    </message>
    <message>
      <source>No</source>
      <translation>لا</translation>
    </message>
    <message>
      <source>No luck? Try another finger, or search by name.</source>
      <translation>لم تنجح؟ جرّب إصبعًا آخر أو ابحث بالاسم.</translation>
    </message>
    <message>
      <source>No match yet</source>
      <translation>لا تطابق بعد</translation>
    </message>
    <message>
      <source>Not found</source>
      <translation>لم يُعثر عليه</translation>
    </message>
    <message>
      <source>Not sure</source>
      <translation>غير مؤكد</translation>
    </message>
    <message>
      <source>Search by name</source>
      <translation>البحث بالاسم</translation>
    </message>
    <message>
      <source>Searching: {sites}</source>
      <translation>البحث في: {sites}</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>جارٍ البحث…</translation>
    </message>
    <message>
      <source>Show a finger as well if you can: it may be a sibling's card.</source>
      <translation>أظهر إصبعًا أيضًا إن أمكن: فقد تكون بطاقة أخ أو أخت.</translation>
    </message>
    <message>
      <source>Show a finger to the camera</source>
      <translation>أظهر إصبعًا للكاميرا</translation>
    </message>
    <message>
      <source>Show another: {position}</source>
      <translation>أظهر غيره: {position}</translation>
    </message>
    <message>
      <source>Sort by sex, age or place…</source>
      <translation>ترتيب حسب الجنس أو العمر أو المكان…</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>البدء من جديد</translation>
    </message>
    <message>
      <source>Stop: the card and the child disagree</source>
      <translation>توقف: البطاقة لا تطابق الطفل</translation>
    </message>
    <message>
      <source>The card and the child agree.</source>
      <translation>البطاقة تطابق الطفل.</translation>
    </message>
    <message>
      <source>The card belongs to</source>
      <translation>صاحب البطاقة</translation>
    </message>
    <message>
      <source>The child may be enrolled without fingers, or at another desk. Search by name first.</source>
      <translation>قد يكون الطفل مسجّلًا بلا أصابع أو في مكتب آخر. ابحث بالاسم أولًا.</translation>
    </message>
    <message>
      <source>The fingers match nobody else here. Search by name, or start again.</source>
      <translation>لا تطابق الأصابع أحدًا آخر هنا. ابحث بالاسم أو ابدأ من جديد.</translation>
    </message>
    <message>
      <source>The picture is taken by itself. If there is a card, show its code to the camera.</source>
      <translation>تُلتقط الصورة تلقائيًا. إن وُجدت بطاقة فأظهر رمزها للكاميرا.</translation>
    </message>
    <message>
      <source>This card is from a desk whose children are not in this register.</source>
      <translation>هذه البطاقة من مكتب ليس أطفاله في هذا السجل.</translation>
    </message>
    <message>
      <source>Wipe the baby's thumb, and do this before any injection.</source>
      <translation>امسح إبهام الرضيع، وافعل هذا قبل أي حقنة.</translation>
    </message>
    <message>
      <source>Yes, this is the child</source>
      <translation>نعم، هذا هو الطفل</translation>
    </message>
  </context>
  <context>
    <name>Finder</name>
    <message>
      <source>Child, carer, phone, place, band or card number</source>
      <translation>الطفل أو مقدّم الرعاية أو الهاتف أو المكان أو رقم السوار أو البطاقة</translation>
    </message>
    <message>
      <source>Children found: {count}. Ask the carer before you choose.</source>
      <translation>الأطفال المطابقون: {count}. اسأل مقدّم الرعاية قبل أن تختار.</translation>
    </message>
    <message>
      <source>Many children fit. Add the carer's name or the place.</source>
      <translation>يطابق البحث أطفالًا كثيرين. أضف اسم مقدّم الرعاية أو المكان.</translation>
    </message>
    <message>
      <source>No child fits. If that is a card number, one of its digits is wrong.</source>
      <translation>لا يطابق أي طفل. إن كان هذا رقم بطاقة فأحد أرقامه خاطئ.</translation>
    </message>
    <message>
      <source>No child fits. Try fewer words, or the carer's name.</source>
      <translation>لا يطابق أي طفل. جرّب كلمات أقل أو اسم مقدّم الرعاية.</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>بحث</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>جارٍ البحث…</translation>
    </message>
    <message>
      <source>Show more</source>
      <translation>عرض المزيد</translation>
    </message>
    <message>
      <source>Type any part, in any script. Add the mother's name or the village to narrow it down.</source>
      <translation>اكتب أي جزء وبأي أبجدية. أضف اسم الأم أو القرية لتضييق البحث.</translation>
    </message>
  </context>
  <context>
    <name>Header</name>
    <message>
      <source>Lock</source>
      <translation>قفل</translation>
    </message>
    <message>
      <source>PRACTICE: these children are made up, and nothing is kept</source>
      <translation>تدريب: هؤلاء أطفال وهميون، ولا يُحفظ شيء</translation>
    </message>
  </context>
  <context>
    <name>HintsSheet</name>
    <message>
      <source>About this child</source>
      <translation>عن هذا الطفل</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>مسح</translation>
    </message>
    <message>
      <source>Date of birth</source>
      <translation>تاريخ الميلاد</translation>
    </message>
    <message>
      <source>Day/month/year, or an age: 6 weeks</source>
      <translation>يوم/شهر/سنة، أو العمر: 6 أسابيع</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>الجنس</translation>
    </message>
    <message>
      <source>Sort</source>
      <translation>ترتيب</translation>
    </message>
    <message>
      <source>This changes the order only. Nobody is hidden.</source>
      <translation>هذا يغيّر الترتيب فقط، ولا يخفي أحدًا.</translation>
    </message>
    <message>
      <source>Village or block</source>
      <translation>القرية أو المربّع</translation>
    </message>
  </context>
  <context>
    <name>History</name>
    <message>
      <source>History</source>
      <translation>سجل التغييرات</translation>
    </message>
  </context>
  <context>
    <name>Home</name>
    <message>
      <source>A first visit, or a newborn</source>
      <translation>زيارة أولى أو مولود جديد</translation>
    </message>
    <message>
      <source>By finger, eye or card</source>
      <translation>بالإصبع أو العين أو البطاقة</translation>
    </message>
    <message>
      <source>Carry on</source>
      <translation>متابعة</translation>
    </message>
    <message>
      <source>Child, carer, phone, place or card number</source>
      <translation>الطفل أو مقدّم الرعاية أو الهاتف أو المكان أو رقم البطاقة</translation>
    </message>
    <message>
      <source>Children vaccinated today</source>
      <translation>الأطفال المطعَّمون اليوم</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>تجاهل</translation>
    </message>
    <message>
      <source>Doses given today</source>
      <translation>الجرعات المعطاة اليوم</translation>
    </message>
    <message>
      <source>Enrol a child</source>
      <translation>تسجيل طفل</translation>
    </message>
    <message>
      <source>Find a child</source>
      <translation>البحث عن طفل</translation>
    </message>
    <message>
      <source>Last backup: {date}</source>
      <translation>آخر نسخة احتياطية: {date}</translation>
    </message>
    <message>
      <source>Last saved: doses for {name}.</source>
      <translation>آخر ما حُفظ: جرعات {name}.</translation>
    </message>
    <message>
      <source>Last saved: the record of {name}.</source>
      <translation>آخر ما حُفظ: ملف {name}.</translation>
    </message>
    <message>
      <source>Leave practice</source>
      <translation>إنهاء التدريب</translation>
    </message>
    <message>
      <source>No backup yet</source>
      <translation>لا نسخة احتياطية بعد</translation>
    </message>
    <message>
      <source>No eye camera</source>
      <translation>بلا كاميرا للعين</translation>
    </message>
    <message>
      <source>No finger camera</source>
      <translation>بلا كاميرا للأصابع</translation>
    </message>
    <message>
      <source>Search by name</source>
      <translation>البحث بالاسم</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>تحقق الهوية</translation>
    </message>
    <message>
      <source>The enrolment of {name} was not saved.</source>
      <translation>لم يُحفظ تسجيل {name}.</translation>
    </message>
    <message>
      <source>The kiosk was not closed properly last time.</source>
      <translation>لم يُغلق البرنامج إغلاقًا سليمًا في المرة الماضية.</translation>
    </message>
    <message>
      <source>The right baby, at hand-back or discharge</source>
      <translation>الرضيع الصحيح، عند التسليم أو الخروج</translation>
    </message>
    <message>
      <source>This desk can find children from</source>
      <translation>يعثر هذا المكتب على أطفال</translation>
    </message>
    <message>
      <source>Who is at the desk?</source>
      <translation>من أمام المكتب؟</translation>
    </message>
  </context>
  <context>
    <name>Hub</name>
    <message>
      <source>Add, disable, reset a passphrase</source>
      <translation>إضافة، تعطيل، إعادة تعيين عبارة مرور</translation>
    </message>
    <message>
      <source>After a theft or a departure</source>
      <translation>بعد سرقة أو مغادرة موظف</translation>
    </message>
    <message>
      <source>Audit trail</source>
      <translation>سجل التدقيق</translation>
    </message>
    <message>
      <source>Change your own</source>
      <translation>غيّر عبارتك</translation>
    </message>
    <message>
      <source>Conflicting edits</source>
      <translation>تعديلات متعارضة</translation>
    </message>
    <message>
      <source>Details on which desks disagree</source>
      <translation>بيانات تختلف فيها المكاتب</translation>
    </message>
    <message>
      <source>Doses given so far keep the old name, and are counted under All sites.</source>
      <translation>تحتفظ الجرعات السابقة بالاسم القديم، وتُحسب ضمن «كل المواقع».</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>تصدير</translation>
    </message>
    <message>
      <source>For a stick copied from another desk</source>
      <translation>لذاكرة منسوخة من مكتب آخر</translation>
    </message>
    <message>
      <source>From CSV or Excel</source>
      <translation>من CSV أو Excel</translation>
    </message>
    <message>
      <source>Import a line list</source>
      <translation>استيراد قائمة أطفال</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>المفاتيح</translation>
    </message>
    <message>
      <source>My passphrase</source>
      <translation>عبارة مروري</translation>
    </message>
    <message>
      <source>Office</source>
      <translation>الإدارة</translation>
    </message>
    <message>
      <source>One child enrolled at two desks</source>
      <translation>طفل واحد مسجّل في مكتبين</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation>المستخدمون</translation>
    </message>
    <message>
      <source>Possible duplicates</source>
      <translation>تكرارات محتملة</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>تم الحفظ.</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>جدول التطعيم</translation>
    </message>
    <message>
      <source>Site name</source>
      <translation>اسم الموقع</translation>
    </message>
    <message>
      <source>The vaccines and their ages</source>
      <translation>اللقاحات وأعمارها</translation>
    </message>
    <message>
      <source>To CSV, FHIR or DHIS2</source>
      <translation>إلى CSV أو FHIR أو DHIS2</translation>
    </message>
    <message>
      <source>Who did what, and when</source>
      <translation>من فعل ماذا ومتى</translation>
    </message>
  </context>
  <context>
    <name>Invited</name>
    <message>
      <source>I have written it down</source>
      <translation>دوّنته</translation>
    </message>
    <message>
      <source>Pass the code on by voice or on paper, never with the file. Delete the file once it is used.</source>
      <translation>أبلغ الرمز شفهيًا أو على ورقة، ولا ترسله مع الملف أبدًا. احذف الملف بعد استخدامه.</translation>
    </message>
    <message>
      <source>Write this code down</source>
      <translation>دوّن هذا الرمز</translation>
    </message>
    <message>
      <source>{file} is saved. The other desk needs it and this code, which is shown only once.</source>
      <translation>حُفظ {file}. يحتاج المكتب الآخر إليه وإلى هذا الرمز الذي لا يظهر إلا مرة واحدة.</translation>
    </message>
  </context>
  <context>
    <name>Join</name>
    <message>
      <source>A supervisor at the other desk makes the file and its code, under Exchange.</source>
      <translation>ينشئ مشرف المكتب الآخر الملف ورمزه من شاشة «التبادل».</translation>
    </message>
    <message>
      <source>Account</source>
      <translation>الحساب</translation>
    </message>
    <message>
      <source>Choose the invitation</source>
      <translation>اختر الدعوة</translation>
    </message>
    <message>
      <source>Create the register</source>
      <translation>إنشاء السجل</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>الدعوة</translation>
    </message>
    <message>
      <source>Invitation code</source>
      <translation>رمز الدعوة</translation>
    </message>
    <message>
      <source>Join a programme</source>
      <translation>الانضمام إلى برنامج</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>مفتاح الاسترداد</translation>
    </message>
  </context>
  <context>
    <name>Keys</name>
    <message>
      <source>After a theft, a departure or an erasure. First disable whoever has left. Passphrases stay as they are.</source>
      <translation>بعد سرقة أو مغادرة موظف أو محو ملف. عطّل أولًا حساب من غادر. تبقى عبارات المرور كما هي.</translation>
    </message>
    <message>
      <source>Encrypting every record again…</source>
      <translation>جارٍ إعادة تشفير كل الملفات…</translation>
    </message>
    <message>
      <source>Encryption keys</source>
      <translation>مفاتيح التشفير</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>المفاتيح</translation>
    </message>
    <message>
      <source>Other desks cannot exchange with this one until you invite them again. The stick needs as much free room as the register takes.</source>
      <translation>لن تتبادل المكاتب الأخرى مع هذا المكتب حتى تدعوها من جديد. تحتاج الذاكرة إلى مساحة فارغة بقدر حجم السجل.</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>مفتاح الاسترداد</translation>
    </message>
    <message>
      <source>Replace it if its paper is lost, or someone has seen it. Older backups still need the old one.</source>
      <translation>استبدله إن ضاعت ورقته أو رآه أحد. تظل النسخ الاحتياطية الأقدم بحاجة إلى المفتاح القديم.</translation>
    </message>
    <message>
      <source>Replace the recovery key</source>
      <translation>استبدال مفتاح الاسترداد</translation>
    </message>
    <message>
      <source>Rotate</source>
      <translation>تجديد</translation>
    </message>
    <message>
      <source>Rotate the keys</source>
      <translation>تجديد المفاتيح</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>The keys are new. Now invite the other desks, make a new backup, and destroy the old ones.</source>
      <translation>جُدّدت المفاتيح. ادعُ الآن المكاتب الأخرى، وأنشئ نسخة احتياطية جديدة، وأتلف القديمة.</translation>
    </message>
    <message>
      <source>The new recovery key is in force. Make a new backup.</source>
      <translation>مفتاح الاسترداد الجديد نافذ. أنشئ نسخة احتياطية جديدة.</translation>
    </message>
  </context>
  <context>
    <name>LineList</name>
    <message>
      <source>Already here</source>
      <translation>موجود من قبل</translation>
    </message>
    <message>
      <source>Arabic (cp1256)</source>
      <translation>عربي (cp1256)</translation>
    </message>
    <message>
      <source>Child, or reason</source>
      <translation>الطفل أو السبب</translation>
    </message>
    <message>
      <source>Choose a CSV or Excel file. Nothing is saved until you have seen the preview.</source>
      <translation>اختر ملف CSV أو Excel. لا يُحفظ شيء قبل أن ترى المعاينة.</translation>
    </message>
    <message>
      <source>Choose the list</source>
      <translation>اختر القائمة</translation>
    </message>
    <message>
      <source>Columns not read: {columns}</source>
      <translation>أعمدة لم تُقرأ: {columns}</translation>
    </message>
    <message>
      <source>Date order: automatic</source>
      <translation>ترتيب التاريخ: تلقائي</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>اليوم أولًا</translation>
    </message>
    <message>
      <source>Doses</source>
      <translation>الجرعات</translation>
    </message>
    <message>
      <source>Encoding: automatic</source>
      <translation>الترميز: تلقائي</translation>
    </message>
    <message>
      <source>Gains doses</source>
      <translation>تُضاف له جرعات</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>استيراد</translation>
    </message>
    <message>
      <source>Import a line list</source>
      <translation>استيراد قائمة أطفال</translation>
    </message>
    <message>
      <source>Imported. New children: {children}. Doses: {doses}.</source>
      <translation>تم الاستيراد. الأطفال الجدد: {children}. الجرعات: {doses}.</translation>
    </message>
    <message>
      <source>Importing…</source>
      <translation>جارٍ الاستيراد…</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>مستبعَد</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>الشهر أولًا</translation>
    </message>
    <message>
      <source>New child</source>
      <translation>طفل جديد</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>النتيجة</translation>
    </message>
    <message>
      <source>Reading the list…</source>
      <translation>جارٍ قراءة القائمة…</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>الصف</translation>
    </message>
    <message>
      <source>This is a preview. Nothing is saved yet.</source>
      <translation>هذه معاينة. لم يُحفظ شيء بعد.</translation>
    </message>
    <message>
      <source>Western (cp1252)</source>
      <translation>غربي (cp1252)</translation>
    </message>
  </context>
  <context>
    <name>Locked</name>
    <message>
      <source>Close the kiosk</source>
      <translation>إغلاق البرنامج</translation>
    </message>
    <message>
      <source>Locked</source>
      <translation>مقفل</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>عبارة المرور</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>فتح القفل</translation>
    </message>
    <message>
      <source>Unsaved work is kept. To hand the desk to someone else, change the name.</source>
      <translation>العمل غير المحفوظ باقٍ. لتسليم المكتب لشخص آخر غيّر الاسم.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>اسمك</translation>
    </message>
  </context>
  <context>
    <name>Looking</name>
    <message>
      <source>Finger or eye</source>
      <translation>الإصبع أو العين</translation>
    </message>
    <message>
      <source>Take another…</source>
      <translation>التقاط آخر…</translation>
    </message>
  </context>
  <context>
    <name>MonthPane</name>
    <message>
      <source>Counting…</source>
      <translation>جارٍ العدّ…</translation>
    </message>
    <message>
      <source>Monthly report</source>
      <translation>التقرير الشهري</translation>
    </message>
    <message>
      <source>Yearly target</source>
      <translation>المستهدف السنوي</translation>
    </message>
    <message>
      <source>{dose} in 12 months, of {target}</source>
      <translation>تغطية {dose} في 12 شهرًا، من {target}</translation>
    </message>
  </context>
  <context>
    <name>More</name>
    <message>
      <source>A new child in the same household</source>
      <translation>طفل جديد في الأسرة نفسها</translation>
    </message>
    <message>
      <source>Add twin</source>
      <translation>إضافة توأم</translation>
    </message>
    <message>
      <source>Add, withdraw, or undo a wrong confirmation</source>
      <translation>إضافة أو سحب أو تراجع عن تأكيد خاطئ</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>إغلاق</translation>
    </message>
    <message>
      <source>Correct details</source>
      <translation>تصحيح البيانات</translation>
    </message>
    <message>
      <source>Each record takes back its own doses and fingers. Doses given since the link stay on this one.</source>
      <translation>يستعيد كل ملف جرعاته وأصابعه. تبقى الجرعات المعطاة بعد الربط في هذا الملف.</translation>
    </message>
    <message>
      <source>Erase this child</source>
      <translation>محو ملف هذا الطفل</translation>
    </message>
    <message>
      <source>Fingers, eyes and consent</source>
      <translation>الأصابع والعيون والموافقة</translation>
    </message>
    <message>
      <source>History</source>
      <translation>سجل التغييرات</translation>
    </message>
    <message>
      <source>Is this the baby on this record?</source>
      <translation>هل هذا هو رضيع هذا الملف؟</translation>
    </message>
    <message>
      <source>More</source>
      <translation>المزيد</translation>
    </message>
    <message>
      <source>Name, birth, carers, moved, deceased, child protection</source>
      <translation>الاسم، الميلاد، مقدّمو الرعاية، الانتقال، الوفاة، الحماية</translation>
    </message>
    <message>
      <source>Removes the whole record</source>
      <translation>يحذف الملف كله</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>تحقق الهوية</translation>
    </message>
    <message>
      <source>The records are apart again, and back in the duplicates queue.</source>
      <translation>انفصل الملفان وعادا إلى قائمة التكرارات.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>تراجع</translation>
    </message>
    <message>
      <source>Undo the link</source>
      <translation>إلغاء الربط</translation>
    </message>
    <message>
      <source>Who did what, and when</source>
      <translation>من فعل ماذا ومتى</translation>
    </message>
  </context>
  <context>
    <name>NewAccount</name>
    <message>
      <source>Name of this clinic or desk</source>
      <translation>اسم هذه العيادة أو المكتب</translation>
    </message>
    <message>
      <source>Your name (you become the first supervisor)</source>
      <translation>اسمك (ستكون المشرف الأول)</translation>
    </message>
  </context>
  <context>
    <name>NewOperator</name>
    <message>
      <source>Add an operator</source>
      <translation>إضافة مستخدم</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>الاسم</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>الدور</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>تم الحفظ.</translation>
    </message>
  </context>
  <context>
    <name>NewPassphrase</name>
    <message>
      <source>New passphrase</source>
      <translation>عبارة المرور الجديدة</translation>
    </message>
    <message>
      <source>Passphrase again</source>
      <translation>أعد كتابة عبارة المرور</translation>
    </message>
    <message>
      <source>Use four unrelated words that you can remember.</source>
      <translation>استخدم أربع كلمات لا صلة بينها يمكنك تذكّرها.</translation>
    </message>
  </context>
  <context>
    <name>Operators</name>
    <message>
      <source>A disabled operator cannot sign in. Their work stays in the audit trail.</source>
      <translation>لا يستطيع المستخدم المعطَّل تسجيل الدخول. يبقى عمله في سجل التدقيق.</translation>
    </message>
    <message>
      <source>Active</source>
      <translation>نشط</translation>
    </message>
    <message>
      <source>Add an operator</source>
      <translation>إضافة مستخدم</translation>
    </message>
    <message>
      <source>Choose someone to reset their passphrase or disable them. Accounts belong to this stick only.</source>
      <translation>اختر مستخدمًا لإعادة تعيين عبارة مروره أو تعطيله. الحسابات خاصة بهذه الذاكرة وحدها.</translation>
    </message>
    <message>
      <source>Disable</source>
      <translation>تعطيل</translation>
    </message>
    <message>
      <source>Disabled</source>
      <translation>معطَّل</translation>
    </message>
    <message>
      <source>Disabled. If they may have copied the stick, rotate the keys too.</source>
      <translation>تم التعطيل. إن كان قد نسخ الذاكرة فجدّد المفاتيح أيضًا.</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>الاسم</translation>
    </message>
    <message>
      <source>Nurse</source>
      <translation>ممرض</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation>المستخدمون</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>الدور</translation>
    </message>
    <message>
      <source>Set a new passphrase</source>
      <translation>تعيين عبارة مرور جديدة</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>الحالة</translation>
    </message>
    <message>
      <source>Supervisor</source>
      <translation>مشرف</translation>
    </message>
    <message>
      <source>This account is disabled. A new passphrase enables it again.</source>
      <translation>هذا الحساب معطَّل. تعيين عبارة مرور جديدة يعيد تفعيله.</translation>
    </message>
  </context>
  <context>
    <name>OtherDose</name>
    <message>
      <source>Campaign dose, kept apart from the routine ones</source>
      <translation>جرعة حملة، تُفصل عن الجرعات الروتينية</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>اختر…</translation>
    </message>
    <message>
      <source>Given on</source>
      <translation>تاريخ الإعطاء</translation>
    </message>
    <message>
      <source>Lot number</source>
      <translation>رقم التشغيلة</translation>
    </message>
    <message>
      <source>Other dose</source>
      <translation>جرعة أخرى</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>Vaccine</source>
      <translation>اللقاح</translation>
    </message>
  </context>
  <context>
    <name>OverduePane</name>
    <message>
      <source>Carer</source>
      <translation>مقدّم الرعاية</translation>
    </message>
    <message>
      <source>Child</source>
      <translation>الطفل</translation>
    </message>
    <message>
      <source>Children</source>
      <translation>الأطفال</translation>
    </message>
    <message>
      <source>Counting…</source>
      <translation>جارٍ العدّ…</translation>
    </message>
    <message>
      <source>Due since</source>
      <translation>مستحق منذ</translation>
    </message>
    <message>
      <source>Everywhere</source>
      <translation>كل الأماكن</translation>
    </message>
    <message>
      <source>No child is overdue.</source>
      <translation>لا يوجد طفل متأخر.</translation>
    </message>
    <message>
      <source>No place shown</source>
      <translation>المكان غير مبيَّن</translation>
    </message>
    <message>
      <source>Overdue children: {count}</source>
      <translation>الأطفال المتأخرون: {count}</translation>
    </message>
    <message>
      <source>Overdue doses</source>
      <translation>الجرعات المتأخرة</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>المكان</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>طباعة</translation>
    </message>
  </context>
  <context>
    <name>OwnPassphrase</name>
    <message>
      <source>My passphrase</source>
      <translation>عبارة مروري</translation>
    </message>
    <message>
      <source>Present passphrase</source>
      <translation>عبارة المرور الحالية</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>The passphrase is changed.</source>
      <translation>تم تغيير عبارة المرور.</translation>
    </message>
  </context>
  <context>
    <name>PaperCard</name>
    <message>
      <source>Copy a paper card</source>
      <translation>نقل بطاقة ورقية</translation>
    </message>
    <message>
      <source>Doses copied: {count}</source>
      <translation>الجرعات المنقولة: {count}</translation>
    </message>
    <message>
      <source>From a card</source>
      <translation>من بطاقة</translation>
    </message>
    <message>
      <source>From the carer's memory</source>
      <translation>من ذاكرة مقدّم الرعاية</translation>
    </message>
    <message>
      <source>Given here</source>
      <translation>أُعطيت هنا</translation>
    </message>
    <message>
      <source>Save these doses</source>
      <translation>حفظ هذه الجرعات</translation>
    </message>
    <message>
      <source>The record already holds every dose for this age.</source>
      <translation>يضم الملف كل جرعات هذا العمر.</translation>
    </message>
    <message>
      <source>Tick at least one dose.</source>
      <translation>حدّد جرعة واحدة على الأقل.</translation>
    </message>
    <message>
      <source>Type each date. If a date is unknown, only tick the dose.</source>
      <translation>اكتب كل تاريخ. إن كان التاريخ غير معروف فحدّد الجرعة فقط.</translation>
    </message>
  </context>
  <context>
    <name>Printing</name>
    <message>
      <source>A PDF is not encrypted. Delete it once it is printed.</source>
      <translation>ملف PDF غير مشفّر. احذفه بعد طباعته.</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>طباعة</translation>
    </message>
    <message>
      <source>Printer</source>
      <translation>الطابعة</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>حفظ بصيغة PDF</translation>
    </message>
    <message>
      <source>Sent to the printer.</source>
      <translation>أُرسل إلى الطابعة.</translation>
    </message>
    <message>
      <source>This computer has no printer. Save a PDF, and print it elsewhere.</source>
      <translation>لا توجد طابعة في هذا الحاسوب. احفظ ملف PDF واطبعه في مكان آخر.</translation>
    </message>
  </context>
  <context>
    <name>Pulled</name>
    <message>
      <source>Close the kiosk</source>
      <translation>إغلاق البرنامج</translation>
    </message>
    <message>
      <source>Everything that you saved is on the stick.</source>
      <translation>كل ما حفظته موجود على الذاكرة.</translation>
    </message>
    <message>
      <source>Not saved: {step}. Do it again once the stick is back.</source>
      <translation>لم يُحفظ: {step}. أعده بعد إعادة الذاكرة.</translation>
    </message>
    <message>
      <source>Put the same stick back in the same socket. Work carries on from where it stopped.</source>
      <translation>أعد الذاكرة نفسها إلى المنفذ نفسه. يستمر العمل من حيث توقف.</translation>
    </message>
    <message>
      <source>The stick is out</source>
      <translation>ذاكرة USB منزوعة</translation>
    </message>
    <message>
      <source>What you were entering is not saved yet. It is waiting.</source>
      <translation>ما كنت تُدخله لم يُحفظ بعد، وهو بانتظارك.</translation>
    </message>
    <message>
      <source>Your last step</source>
      <translation>خطوتك الأخيرة</translation>
    </message>
  </context>
  <context>
    <name>Record</name>
    <message>
      <source>Check by finger or eye, or by the band and the birth order, before you give a dose.</source>
      <translation>تحقّق بالإصبع أو العين، أو بالسوار وترتيب الولادة، قبل إعطاء أي جرعة.</translation>
    </message>
    <message>
      <source>Check the baby</source>
      <translation>تحقّق من الرضيع</translation>
    </message>
    <message>
      <source>Correct doses</source>
      <translation>تصحيح الجرعات</translation>
    </message>
    <message>
      <source>Is this the right child?</source>
      <translation>هل هذا هو الطفل الصحيح؟</translation>
    </message>
    <message>
      <source>More</source>
      <translation>المزيد</translation>
    </message>
    <message>
      <source>Not this child</source>
      <translation>ليس هذا الطفل</translation>
    </message>
    <message>
      <source>Other dose</source>
      <translation>جرعة أخرى</translation>
    </message>
    <message>
      <source>Paper card</source>
      <translation>بطاقة ورقية</translation>
    </message>
    <message>
      <source>Print card</source>
      <translation>طباعة البطاقة</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>تم الحفظ.</translation>
    </message>
    <message>
      <source>Saved: {doses}</source>
      <translation>تم الحفظ: {doses}</translation>
    </message>
    <message>
      <source>Undone. The audit trail keeps both steps.</source>
      <translation>تم التراجع. يحتفظ سجل التدقيق بالخطوتين.</translation>
    </message>
    <message>
      <source>Vaccines</source>
      <translation>اللقاحات</translation>
    </message>
    <message>
      <source>Yes, I am sure</source>
      <translation>نعم، أنا متأكد</translation>
    </message>
    <message>
      <source>these doses</source>
      <translation>هذه الجرعات</translation>
    </message>
  </context>
  <context>
    <name>Recover</name>
    <message>
      <source>A supervisor can sign in and give you a new passphrase. If nobody can sign in, use the recovery key that was written down at set-up.</source>
      <translation>يستطيع المشرف تسجيل الدخول وتعيين عبارة مرور جديدة لك. إن لم يستطع أحد الدخول فاستخدم مفتاح الاسترداد الذي دُوّن عند الإعداد.</translation>
    </message>
    <message>
      <source>Forgotten passphrase</source>
      <translation>نسيت عبارة المرور</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>مفتاح الاسترداد</translation>
    </message>
    <message>
      <source>Set the passphrase</source>
      <translation>تعيين عبارة المرور</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>اسمك</translation>
    </message>
  </context>
  <context>
    <name>RecoveryKey</name>
    <message>
      <source>I have written it down</source>
      <translation>دوّنته</translation>
    </message>
    <message>
      <source>Show the key again</source>
      <translation>أظهر المفتاح مجددًا</translation>
    </message>
    <message>
      <source>Type the key from your paper</source>
      <translation>اكتب المفتاح من ورقتك</translation>
    </message>
    <message>
      <source>Write this key on paper and lock it away from the stick. It is the only way in if every passphrase is forgotten.</source>
      <translation>اكتب هذا المفتاح على ورقة واحفظها في مكان مقفل بعيدًا عن الذاكرة. فهو السبيل الوحيد للدخول إن نُسيت كل عبارات المرور.</translation>
    </message>
  </context>
  <context>
    <name>Reports</name>
    <message>
      <source>Daily tally</source>
      <translation>الحصيلة اليومية</translation>
    </message>
    <message>
      <source>Monthly report</source>
      <translation>التقرير الشهري</translation>
    </message>
    <message>
      <source>Overdue children</source>
      <translation>الأطفال المتأخرون</translation>
    </message>
    <message>
      <source>Reports</source>
      <translation>التقارير</translation>
    </message>
  </context>
  <context>
    <name>ResetPassphrase</name>
    <message>
      <source>Let {name} type it, out of your sight.</source>
      <translation>دع {name} يكتبها بعيدًا عن نظرك.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>حفظ</translation>
    </message>
    <message>
      <source>Set a new passphrase</source>
      <translation>تعيين عبارة مرور جديدة</translation>
    </message>
    <message>
      <source>The passphrase is changed.</source>
      <translation>تم تغيير عبارة المرور.</translation>
    </message>
  </context>
  <context>
    <name>Restore</name>
    <message>
      <source>A backup opens with the passphrases of its day. Afterwards, receive the other desks' files to catch up.</source>
      <translation>تُفتح النسخة الاحتياطية بعبارات المرور التي كانت يوم إنشائها. بعدها استلم ملفات المكاتب الأخرى لتدارك ما فات.</translation>
    </message>
    <message>
      <source>Choose the backup</source>
      <translation>اختر النسخة الاحتياطية</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>عبارة المرور</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>مفتاح الاسترداد</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>استعادة</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
      <source>Restoring, and reading it back…</source>
      <translation>جارٍ الاستعادة والتحقق…</translation>
    </message>
    <message>
      <source>With my passphrase</source>
      <translation>بعبارة مروري</translation>
    </message>
    <message>
      <source>With the recovery key</source>
      <translation>بمفتاح الاسترداد</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>اسمك</translation>
    </message>
  </context>
  <context>
    <name>ReviewStep</name>
    <message>
      <source>Born</source>
      <translation>الميلاد</translation>
    </message>
    <message>
      <source>Carers</source>
      <translation>مقدّمو الرعاية</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>مخفي</translation>
    </message>
    <message>
      <source>Keep patterns</source>
      <translation>حفظ الأنماط</translation>
    </message>
    <message>
      <source>No</source>
      <translation>لا</translation>
    </message>
    <message>
      <source>Nobody else in the register has these fingers or eyes.</source>
      <translation>لا أحد غيره في السجل له هذه الأصابع أو العيون.</translation>
    </message>
    <message>
      <source>Not a duplicate</source>
      <translation>ليس تكرارًا</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>غير مذكور</translation>
    </message>
    <message>
      <source>Same child: open the record</source>
      <translation>الطفل نفسه: افتح الملف</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>الجنس</translation>
    </message>
    <message>
      <source>Share the name</source>
      <translation>مشاركة الاسم</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>تم التخطّي</translation>
    </message>
    <message>
      <source>Take again</source>
      <translation>إعادة الالتقاط</translation>
    </message>
    <message>
      <source>This child may be enrolled already. Check before saving.</source>
      <translation>قد يكون هذا الطفل مسجّلًا من قبل. تحقّق قبل الحفظ.</translation>
    </message>
    <message>
      <source>Village or block</source>
      <translation>القرية أو المربّع</translation>
    </message>
    <message>
      <source>Without fingers or eyes, this child can be found only by card or by name.</source>
      <translation>من دون أصابع أو عيون لا يُعثر على هذا الطفل إلا بالبطاقة أو الاسم.</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>نعم</translation>
    </message>
  </context>
  <context>
    <name>Saved</name>
    <message>
      <source>Close</source>
      <translation>إغلاق</translation>
    </message>
    <message>
      <source>Open it</source>
      <translation>افتحه</translation>
    </message>
    <message>
      <source>The PDF is saved</source>
      <translation>حُفظ ملف PDF</translation>
    </message>
  </context>
  <context>
    <name>ScheduleChooser</name>
    <message>
      <source>At birth</source>
      <translation>عند الولادة</translation>
    </message>
    <message>
      <source>Choose a schedule</source>
      <translation>اختر جدول تطعيم</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>من ملف…</translation>
    </message>
    <message>
      <source>India</source>
      <translation>الهند</translation>
    </message>
    <message>
      <source>WHO routine</source>
      <translation>جدول منظمة الصحة العالمية</translation>
    </message>
    <message>
      <source>{count} months</source>
      <translation>‏{count} شهر</translation>
    </message>
    <message>
      <source>{count} weeks</source>
      <translation>‏{count} أسبوع</translation>
    </message>
    <message>
      <source>{count} years</source>
      <translation>‏{count} سنة</translation>
    </message>
  </context>
  <context>
    <name>ScheduleScreen</name>
    <message>
      <source>Confirm</source>
      <translation>تأكيد</translation>
    </message>
    <message>
      <source>Have you checked it against your national schedule? Recorded doses stay, and what is due is worked out again.</source>
      <translation>هل راجعته مع جدولك الوطني؟ تبقى الجرعات المسجّلة، ويُعاد حساب المستحق.</translation>
    </message>
    <message>
      <source>In use: {schedule}, confirmed by {name} on {date}.</source>
      <translation>المعمول به: {schedule}، اعتمده {name} بتاريخ {date}.</translation>
    </message>
    <message>
      <source>Saved. Choose the same schedule at the other desks.</source>
      <translation>تم الحفظ. اختر الجدول نفسه في المكاتب الأخرى.</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>جدول التطعيم</translation>
    </message>
    <message>
      <source>Use this schedule</source>
      <translation>اعتماد هذا الجدول</translation>
    </message>
    <message>
      <source>WHO's schedule is in use, and no supervisor has confirmed it yet.</source>
      <translation>جدول منظمة الصحة العالمية معمول به، ولم يعتمده مشرف بعد.</translation>
    </message>
  </context>
  <context>
    <name>Screen</name>
    <message>
      <source>Back</source>
      <translation>رجوع</translation>
    </message>
  </context>
  <context>
    <name>Search</name>
    <message>
      <source>Enrol a new child</source>
      <translation>تسجيل طفل جديد</translation>
    </message>
    <message>
      <source>Find by name or card</source>
      <translation>البحث بالاسم أو البطاقة</translation>
    </message>
    <message>
      <source>Searching: {sites}</source>
      <translation>البحث في: {sites}</translation>
    </message>
  </context>
  <context>
    <name>SetUp</name>
    <message>
      <source>Account</source>
      <translation>الحساب</translation>
    </message>
    <message>
      <source>Create the register</source>
      <translation>إنشاء السجل</translation>
    </message>
    <message>
      <source>I have checked this against our national schedule</source>
      <translation>راجعت هذا مع جدولنا الوطني</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>مفتاح الاسترداد</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>جدول التطعيم</translation>
    </message>
    <message>
      <source>Set up a new register</source>
      <translation>إعداد سجل جديد</translation>
    </message>
  </context>
  <context>
    <name>Sheet</name>
    <message>
      <source>Cancel</source>
      <translation>إلغاء</translation>
    </message>
  </context>
  <context>
    <name>Shell</name>
    <message>
      <source>Leave</source>
      <translation>مغادرة</translation>
    </message>
    <message>
      <source>Leave without saving?</source>
      <translation>هل تغادر دون حفظ؟</translation>
    </message>
    <message>
      <source>What you have entered here will be lost.</source>
      <translation>سيضيع ما أدخلته هنا.</translation>
    </message>
  </context>
  <context>
    <name>Slots</name>
    <message>
      <source>Faint</source>
      <translation>باهتة</translation>
    </message>
    <message>
      <source>Good</source>
      <translation>جيدة</translation>
    </message>
    <message>
      <source>Looking…</source>
      <translation>جارٍ الرصد…</translation>
    </message>
    <message>
      <source>Not taken</source>
      <translation>لم تُلتقط</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>اختياري</translation>
    </message>
  </context>
  <context>
    <name>SourceBar</name>
    <message>
      <source>Camera</source>
      <translation>الكاميرا</translation>
    </message>
    <message>
      <source>Choose a camera</source>
      <translation>اختر كاميرا</translation>
    </message>
    <message>
      <source>Choose photos or a video</source>
      <translation>اختر صورًا أو فيديو</translation>
    </message>
    <message>
      <source>Drawn baby: {name}</source>
      <translation>رضيع مرسوم: {name}</translation>
    </message>
    <message>
      <source>Files…</source>
      <translation>ملفات…</translation>
    </message>
    <message>
      <source>From files</source>
      <translation>من ملفات</translation>
    </message>
    <message>
      <source>No camera is connected</source>
      <translation>لا توجد كاميرا موصولة</translation>
    </message>
    <message>
      <source>not enrolled</source>
      <translation>غير مسجّل</translation>
    </message>
  </context>
  <context>
    <name>StatusLine</name>
    <message>
      <source>Changes since the last backup: {count}</source>
      <translation>التغييرات منذ آخر نسخة احتياطية: {count}</translation>
    </message>
    <message>
      <source>Children: {count}</source>
      <translation>الأطفال: {count}</translation>
    </message>
  </context>
  <context>
    <name>Steps</name>
    <message>
      <source>Next</source>
      <translation>التالي</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>السابق</translation>
    </message>
  </context>
  <context>
    <name>StillHeld</name>
    <message>
      <source>Close</source>
      <translation>إغلاق</translation>
    </message>
    <message>
      <source>It is final once the keys are rotated, and old backups and exchange files are destroyed.</source>
      <translation>يصبح المحو نهائيًا بعد تجديد المفاتيح وإتلاف النسخ الاحتياطية وملفات التبادل القديمة.</translation>
    </message>
    <message>
      <source>No backup made from this stick holds the data.</source>
      <translation>لا تضم أي نسخة احتياطية من هذه الذاكرة هذه البيانات.</translation>
    </message>
    <message>
      <source>Other desks erase theirs when they receive this desk's next exchange file.</source>
      <translation>تمحو المكاتب الأخرى نسختها عند استلام ملف التبادل التالي من هذا المكتب.</translation>
    </message>
    <message>
      <source>These backups still hold the data:</source>
      <translation>لا تزال هذه النسخ الاحتياطية تضم البيانات:</translation>
    </message>
  </context>
  <context>
    <name>SwapCheck</name>
    <message>
      <source>Band number: {band}</source>
      <translation>رقم السوار: {band}</translation>
    </message>
    <message>
      <source>Call a second person</source>
      <translation>استدعِ شخصًا ثانيًا</translation>
    </message>
    <message>
      <source>Cannot tell</source>
      <translation>تعذّر الحسم</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>مؤكَّد</translation>
    </message>
    <message>
      <source>Do the carer and the band fit this record?</source>
      <translation>هل يطابق مقدّم الرعاية والسوار هذا الملف؟</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>إنهاء</translation>
    </message>
    <message>
      <source>Give the second person's name.</source>
      <translation>اكتب اسم الشخص الثاني.</translation>
    </message>
    <message>
      <source>Is this the same baby?</source>
      <translation>هل هو الرضيع نفسه؟</translation>
    </message>
    <message>
      <source>Log the check</source>
      <translation>تدوين التحقق</translation>
    </message>
    <message>
      <source>Mismatch</source>
      <translation>عدم تطابق</translation>
    </message>
    <message>
      <source>No</source>
      <translation>لا</translation>
    </message>
    <message>
      <source>No other record matches this baby.</source>
      <translation>لا يطابق هذا الرضيع أي ملف آخر.</translation>
    </message>
    <message>
      <source>Say whether the carer and the band fit this record.</source>
      <translation>حدّد هل يطابق مقدّم الرعاية والسوار هذا الملف.</translation>
    </message>
    <message>
      <source>Second person's name</source>
      <translation>اسم الشخص الثاني</translation>
    </message>
    <message>
      <source>Show another: {position}</source>
      <translation>أظهر غيره: {position}</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>تحقق الهوية</translation>
    </message>
    <message>
      <source>Swap check: whose baby should this be?</source>
      <translation>تحقق الهوية: من يُفترض أن يكون الرضيع؟</translation>
    </message>
    <message>
      <source>The baby may be</source>
      <translation>قد يكون الرضيع</translation>
    </message>
    <message>
      <source>The check has not confirmed both the baby and the carer. Decide together before handing over.</source>
      <translation>لم يؤكد التحقق الرضيع ومقدّم الرعاية معًا. قرّرا معًا قبل التسليم.</translation>
    </message>
    <message>
      <source>The swap check is logged.</source>
      <translation>تم تدوين التحقق.</translation>
    </message>
    <message>
      <source>This is neither a pass nor a mismatch. Go by the band and the carer.</source>
      <translation>هذا ليس تأكيدًا ولا عدم تطابق. اعتمد على السوار ومقدّم الرعاية.</translation>
    </message>
    <message>
      <source>This is not the baby on this record. Keep the baby here, and call a second person.</source>
      <translation>هذا ليس رضيع هذا الملف. أبقِ الرضيع هنا واستدعِ شخصًا ثانيًا.</translation>
    </message>
    <message>
      <source>This is the baby on this record.</source>
      <translation>هذا هو رضيع هذا الملف.</translation>
    </message>
    <message>
      <source>This record holds no fingers or eyes. Go by the band and the carer.</source>
      <translation>لا يضم هذا الملف أصابع أو عيونًا. اعتمد على السوار ومقدّم الرعاية.</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>نعم</translation>
    </message>
    <message>
      <source>the swap check</source>
      <translation>تحقق الهوية</translation>
    </message>
  </context>
  <context>
    <name>TallyPane</name>
    <message>
      <source>All sites</source>
      <translation>كل المواقع</translation>
    </message>
    <message>
      <source>Children vaccinated</source>
      <translation>الأطفال المطعَّمون</translation>
    </message>
    <message>
      <source>Dose</source>
      <translation>الجرعة</translation>
    </message>
    <message>
      <source>Doses given</source>
      <translation>الجرعات المعطاة</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>السابق</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>التالي</translation>
    </message>
    <message>
      <source>No doses were given.</source>
      <translation>لم تُعطَ أي جرعات.</translation>
    </message>
    <message>
      <source>Not given: {reasons}</source>
      <translation>لم تُعطَ: {reasons}</translation>
    </message>
    <message>
      <source>Other or
unknown</source>
      <translation>أخرى أو
غير معروف</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>طباعة</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>المجموع</translation>
    </message>
    <message>
      <source>{band} months</source>
      <translation>‏{band} شهرًا</translation>
    </message>
  </context>
  <context>
    <name>TimelineView</name>
    <message>
      <source>Due today</source>
      <translation>مستحقة اليوم</translation>
    </message>
    <message>
      <source>No doses are recorded yet.</source>
      <translation>لا توجد جرعات مسجّلة بعد.</translation>
    </message>
    <message>
      <source>Overdue</source>
      <translation>متأخرة</translation>
    </message>
    <message>
      <source>Too old for</source>
      <translation>فات عمرها</translation>
    </message>
  </context>
  <context>
    <name>Today</name>
    <message>
      <source>Ask how old the child is, to see what is due. An estimate will do.</source>
      <translation>اسأل عن عمر الطفل لمعرفة المستحق. يكفي التقدير.</translation>
    </message>
    <message>
      <source>Come back on</source>
      <translation>موعد العودة</translation>
    </message>
    <message>
      <source>Day/month/year</source>
      <translation>يوم/شهر/سنة</translation>
    </message>
    <message>
      <source>Doses are recorded under this date. The computer's clock is not changed.</source>
      <translation>تُسجَّل الجرعات بهذا التاريخ. لا تتغير ساعة الحاسوب.</translation>
    </message>
    <message>
      <source>Enter the age</source>
      <translation>أدخل العمر</translation>
    </message>
    <message>
      <source>If it is not, type today's date</source>
      <translation>إن لم يكن كذلك فاكتب تاريخ اليوم</translation>
    </message>
    <message>
      <source>Is this today's date?</source>
      <translation>هل هذا تاريخ اليوم؟</translation>
    </message>
    <message>
      <source>Next child</source>
      <translation>الطفل التالي</translation>
    </message>
    <message>
      <source>Next visit after these: {date}</source>
      <translation>الزيارة التالية بعد هذه الجرعات: {date}</translation>
    </message>
    <message>
      <source>No doses are planned.</source>
      <translation>لا توجد جرعات مقرّرة.</translation>
    </message>
    <message>
      <source>Nothing more is due today.</source>
      <translation>لا شيء آخر مستحق اليوم.</translation>
    </message>
    <message>
      <source>Save as given ({count})</source>
      <translation>حفظ: أُعطيت ({count})</translation>
    </message>
    <message>
      <source>Save as not given</source>
      <translation>حفظ: لم تُعطَ</translation>
    </message>
    <message>
      <source>The last record was made on {date}.</source>
      <translation>آخر تسجيل كان بتاريخ {date}.</translation>
    </message>
    <message>
      <source>The schedule holds no further doses.</source>
      <translation>لا جرعات أخرى في الجدول.</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>اليوم</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>تراجع</translation>
    </message>
    <message>
      <source>Yes, this is today</source>
      <translation>نعم، هذا تاريخ اليوم</translation>
    </message>
  </context>
  <context>
    <name>Welcome</name>
    <message>
      <source>Drawing the practice children…</source>
      <translation>جارٍ رسم أطفال التدريب…</translation>
    </message>
    <message>
      <source>For the first desk of a clinic or a programme. It takes two minutes.</source>
      <translation>لأول مكتب في عيادة أو برنامج. يستغرق دقيقتين.</translation>
    </message>
    <message>
      <source>Forgotten passphrase</source>
      <translation>نسيت عبارة المرور</translation>
    </message>
    <message>
      <source>Join a programme</source>
      <translation>الانضمام إلى برنامج</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>عبارة المرور</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>تدرّب</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
      <source>Set up a new register</source>
      <translation>إعداد سجل جديد</translation>
    </message>
    <message>
      <source>Sign in</source>
      <translation>تسجيل الدخول</translation>
    </message>
    <message>
      <source>There is no register here. If you expected one, check that this is the right stick.</source>
      <translation>لا يوجد سجل هنا. إن كنت تتوقع وجوده فتأكد أن هذه هي الذاكرة الصحيحة.</translation>
    </message>
    <message>
      <source>Try it on made-up children. No camera is needed, and nothing is kept.</source>
      <translation>جرّبه على أطفال وهميين. لا حاجة إلى كاميرا، ولا يُحفظ شيء.</translation>
    </message>
    <message>
      <source>Welcome</source>
      <translation>مرحبًا</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>اسمك</translation>
    </message>
  </context>
  <context>
    <name>Withdrawal</name>
    <message>
      <source>Erase fingers and eyes</source>
      <translation>محو بصمات الأصابع والعيون</translation>
    </message>
    <message>
      <source>Fingers and eyes are erased</source>
      <translation>مُحيت بصمات الأصابع والعيون</translation>
    </message>
    <message>
      <source>The child's fingers and eyes are erased for good. The name and the doses stay.</source>
      <translation>تُمحى بصمات أصابع الطفل وعينيه نهائيًا. يبقى الاسم والجرعات.</translation>
    </message>
    <message>
      <source>Who is asking?</source>
      <translation>من يطلب ذلك؟</translation>
    </message>
    <message>
      <source>Withdraw consent</source>
      <translation>سحب الموافقة</translation>
    </message>
  </context>
  <context>
    <name>WrongChild</name>
    <message>
      <source>Doses were saved that day. They stay until you move or undo them under Correct doses.</source>
      <translation>حُفظت جرعات في ذلك اليوم. تبقى حتى تنقلها أو تتراجع عنها من «تصحيح الجرعات».</translation>
    </message>
    <message>
      <source>Not this child?</source>
      <translation>ليس هذا الطفل؟</translation>
    </message>
    <message>
      <source>The confirmation is undone.</source>
      <translation>تم التراجع عن التأكيد.</translation>
    </message>
    <message>
      <source>The confirmation of {date} is undone, and the fingers and eyes stored with it are erased.</source>
      <translation>يُلغى التأكيد المؤرخ {date}، وتُمحى بصمات الأصابع والعيون المحفوظة معه.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>تراجع</translation>
    </message>
  </context>
  <context>
    <name>app</name>
    <message>
      <source>Something went wrong. Check that your last step was saved, then carry on.</source>
      <translation>حدث خطأ. تأكّد من حفظ خطوتك الأخيرة ثم تابع.</translation>
    </message>
  </context>
  <context>
    <name>audit</name>
    <message>
      <source>accepted an invitation</source>
      <translation>قبول دعوة</translation>
    </message>
    <message>
      <source>added an operator</source>
      <translation>إضافة مستخدم</translation>
    </message>
    <message>
      <source>confirmed the schedule</source>
      <translation>اعتماد جدول التطعيم</translation>
    </message>
    <message>
      <source>created the register</source>
      <translation>إنشاء السجل</translation>
    </message>
    <message>
      <source>disabled an operator</source>
      <translation>تعطيل مستخدم</translation>
    </message>
    <message>
      <source>exported</source>
      <translation>تصدير</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>استيراد</translation>
    </message>
    <message>
      <source>invited a desk</source>
      <translation>دعوة مكتب</translation>
    </message>
    <message>
      <source>made a backup</source>
      <translation>إنشاء نسخة احتياطية</translation>
    </message>
    <message>
      <source>printed the overdue list</source>
      <translation>طباعة قائمة المتأخرين</translation>
    </message>
    <message>
      <source>received an exchange file</source>
      <translation>استلام ملف تبادل</translation>
    </message>
    <message>
      <source>renamed the site</source>
      <translation>تغيير اسم الموقع</translation>
    </message>
    <message>
      <source>replaced the recovery key</source>
      <translation>استبدال مفتاح الاسترداد</translation>
    </message>
    <message>
      <source>rotated the keys</source>
      <translation>تجديد المفاتيح</translation>
    </message>
    <message>
      <source>sent an exchange file</source>
      <translation>إرسال ملف تبادل</translation>
    </message>
    <message>
      <source>set a passphrase</source>
      <translation>تعيين عبارة مرور</translation>
    </message>
    <message>
      <source>signed in</source>
      <translation>تسجيل الدخول</translation>
    </message>
    <message>
      <source>used the recovery key</source>
      <translation>استخدام مفتاح الاسترداد</translation>
    </message>
  </context>
  <context>
    <name>banners</name>
    <message>
      <source>A twin.</source>
      <translation>توأم.</translation>
    </message>
    <message>
      <source>Check the baby</source>
      <translation>تحقّق من الرضيع</translation>
    </message>
    <message>
      <source>Child protection: a match is no proof of custody. Give out no address or phone.</source>
      <translation>حماية الطفل: التطابق ليس دليلًا على الحضانة. لا تعطِ عنوانًا أو رقم هاتف.</translation>
    </message>
    <message>
      <source>Choose</source>
      <translation>اختر</translation>
    </message>
    <message>
      <source>Confirmed today by finger or eye.</source>
      <translation>تأكد اليوم بالإصبع أو العين.</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>تصحيح</translation>
    </message>
    <message>
      <source>Make sure which baby this is.</source>
      <translation>تأكّد أي الرضيعين هذا.</translation>
    </message>
    <message>
      <source>No fingers or eyes are stored.</source>
      <translation>لا توجد أصابع أو عيون محفوظة.</translation>
    </message>
    <message>
      <source>Recorded as moved away, so on no overdue list.</source>
      <translation>مسجَّل أنه انتقل، فلا يظهر في قوائم المتأخرين.</translation>
    </message>
    <message>
      <source>Skipped last time: {reason}.</source>
      <translation>تم التخطّي في المرة الماضية: {reason}.</translation>
    </message>
    <message>
      <source>Take them now</source>
      <translation>التقطها الآن</translation>
    </message>
    <message>
      <source>The baby checked today did not match this record.</source>
      <translation>الرضيع الذي فُحص اليوم لم يطابق هذا الملف.</translation>
    </message>
    <message>
      <source>This child is recorded as deceased. Check that this is the right record.</source>
      <translation>هذا الطفل مسجَّل متوفّى. تأكّد أن هذا هو الملف الصحيح.</translation>
    </message>
    <message>
      <source>This child may have a second record with other doses. Ask a supervisor.</source>
      <translation>قد يكون لهذا الطفل ملف ثانٍ فيه جرعات أخرى. اسأل المشرف.</translation>
    </message>
    <message>
      <source>Twin of {names}.</source>
      <translation>توأم {names}.</translation>
    </message>
    <message>
      <source>Two desks disagree about this child's details.</source>
      <translation>يختلف مكتبان في بيانات هذا الطفل.</translation>
    </message>
  </context>
  <context>
    <name>candidate</name>
    <message>
      <source>A weak likeness only.</source>
      <translation>تشابه ضعيف فقط.</translation>
    </message>
    <message>
      <source>Matches: {positions}</source>
      <translation>يطابق: {positions}</translation>
    </message>
    <message>
      <source>One finger matches, but others do not. It may be an adult's.</source>
      <translation>يتطابق إصبع واحد دون غيره. قد يكون إصبع شخص بالغ.</translation>
    </message>
  </context>
  <context>
    <name>child</name>
    <message>
      <source>Card {number}</source>
      <translation>البطاقة {number}</translation>
    </message>
    <message>
      <source>Newborn</source>
      <translation>حديث الولادة</translation>
    </message>
    <message>
      <source>{count} days</source>
      <translation>‏{count} يوم</translation>
    </message>
    <message>
      <source>{count} months</source>
      <translation>‏{count} شهر</translation>
    </message>
    <message>
      <source>{count} weeks</source>
      <translation>‏{count} أسبوع</translation>
    </message>
    <message>
      <source>{count} years</source>
      <translation>‏{count} سنة</translation>
    </message>
  </context>
  <context>
    <name>documents</name>
    <message>
      <source>All sites in this register</source>
      <translation>كل المواقع في هذا السجل</translation>
    </message>
    <message>
      <source>Born</source>
      <translation>الميلاد</translation>
    </message>
    <message>
      <source>Born: {date}</source>
      <translation>الميلاد: {date}</translation>
    </message>
    <message>
      <source>Boy</source>
      <translation>ذكر</translation>
    </message>
    <message>
      <source>Carer</source>
      <translation>مقدّم الرعاية</translation>
    </message>
    <message>
      <source>Carer refused</source>
      <translation>رفض مقدّم الرعاية</translation>
    </message>
    <message>
      <source>Child</source>
      <translation>الطفل</translation>
    </message>
    <message>
      <source>Child is ill</source>
      <translation>الطفل مريض</translation>
    </message>
    <message>
      <source>Children</source>
      <translation>الأطفال</translation>
    </message>
    <message>
      <source>Children vaccinated: {children}. Doses given: {doses}.</source>
      <translation>الأطفال المطعَّمون: {children}. الجرعات المعطاة: {doses}.</translation>
    </message>
    <message>
      <source>Come back on {date}</source>
      <translation>موعد العودة: {date}</translation>
    </message>
    <message>
      <source>Contraindicated</source>
      <translation>يوجد مانع طبي</translation>
    </message>
    <message>
      <source>Coverage</source>
      <translation>التغطية</translation>
    </message>
    <message>
      <source>Coverage and drop-out of infants, last 12 months</source>
      <translation>تغطية الرضّع وتسرّبهم في آخر 12 شهرًا</translation>
    </message>
    <message>
      <source>Daily tally</source>
      <translation>الحصيلة اليومية</translation>
    </message>
    <message>
      <source>Date unknown</source>
      <translation>التاريخ غير معروف</translation>
    </message>
    <message>
      <source>Dose</source>
      <translation>الجرعة</translation>
    </message>
    <message>
      <source>Doses copied from a card, recalled or imported are not counted.</source>
      <translation>لا تُحسب الجرعات المنقولة من بطاقة أو من الذاكرة أو المستوردة.</translation>
    </message>
    <message>
      <source>Doses given, by age in months and sex</source>
      <translation>الجرعات المعطاة حسب العمر بالأشهر والجنس</translation>
    </message>
    <message>
      <source>Drop-out since {dose}</source>
      <translation>التسرّب منذ {dose}</translation>
    </message>
    <message>
      <source>Due now: {doses}</source>
      <translation>المستحق الآن: {doses}</translation>
    </message>
    <message>
      <source>Due since</source>
      <translation>مستحق منذ</translation>
    </message>
    <message>
      <source>Due {date}</source>
      <translation>موعدها {date}</translation>
    </message>
    <message>
      <source>Girl</source>
      <translation>أنثى</translation>
    </message>
    <message>
      <source>Given on</source>
      <translation>تاريخ الإعطاء</translation>
    </message>
    <message>
      <source>Infants</source>
      <translation>الرضّع</translation>
    </message>
    <message>
      <source>Infants, cumulative</source>
      <translation>الرضّع، تراكميًا</translation>
    </message>
    <message>
      <source>Lot</source>
      <translation>التشغيلة</translation>
    </message>
    <message>
      <source>Monthly report</source>
      <translation>التقرير الشهري</translation>
    </message>
    <message>
      <source>No place shown</source>
      <translation>المكان غير مبيَّن</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>لم تُعطَ</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>ملاحظات</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>أخرى</translation>
    </message>
    <message>
      <source>Out of stock</source>
      <translation>نفاد المخزون</translation>
    </message>
    <message>
      <source>Overdue children: {count}</source>
      <translation>الأطفال المتأخرون: {count}</translation>
    </message>
    <message>
      <source>Overdue doses</source>
      <translation>الجرعات المتأخرة</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>المكان</translation>
    </message>
    <message>
      <source>Printed on {date} at {site}</source>
      <translation>طُبع بتاريخ {date} في {site}</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>السبب</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>المستهدف</translation>
    </message>
    <message>
      <source>Target: the {count} children registered as born in these months. It misses any who never came.</source>
      <translation>المستهدف: الأطفال المسجّلون المولودون في هذه الأشهر، وعددهم {count}. لا يشمل من لم يحضروا قط.</translation>
    </message>
    <message>
      <source>Target: {count} infants a year.</source>
      <translation>عدد الرضّع المستهدف سنويًا: {count}.</translation>
    </message>
    <message>
      <source>This list holds names. Keep it safe, and destroy it after use.</source>
      <translation>تحتوي هذه القائمة على أسماء. احفظها في مكان آمن وأتلفها بعد الاستخدام.</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>المجموع</translation>
    </message>
    <message>
      <source>Vaccination card</source>
      <translation>بطاقة التطعيم</translation>
    </message>
    <message>
      <source>Vaccine</source>
      <translation>اللقاح</translation>
    </message>
    <message>
      <source>Vaccines</source>
      <translation>اللقاحات</translation>
    </message>
    <message>
      <source>campaign</source>
      <translation>حملة</translation>
    </message>
    <message>
      <source>carer's recall</source>
      <translation>من ذاكرة مقدّم الرعاية</translation>
    </message>
    <message>
      <source>from a card</source>
      <translation>من بطاقة</translation>
    </message>
    <message>
      <source>from a register</source>
      <translation>من سجل</translation>
    </message>
    <message>
      <source>outside the schedule</source>
      <translation>خارج الجدول</translation>
    </message>
    <message>
      <source>too early, does not count</source>
      <translation>مبكرة، لا تُحتسب</translation>
    </message>
    <message>
      <source>{date} (estimated)</source>
      <translation>‏{date} (تقديري)</translation>
    </message>
  </context>
  <context>
    <name>doses</name>
    <message>
      <source>If it has not been given yet, wait. If it has, check the date and save what happened.</source>
      <translation>إن لم تُعطَ بعد فانتظر. وإن أُعطيت فتحقّق من التاريخ واحفظ ما حدث.</translation>
    </message>
    <message>
      <source>It was given: save it</source>
      <translation>أُعطيت: احفظها</translation>
    </message>
    <message>
      <source>This will not count</source>
      <translation>لن تُحتسب هذه الجرعة</translation>
    </message>
  </context>
  <context>
    <name>hints</name>
    <message>
      <source>Hold still: the picture is blurred.</source>
      <translation>اثبت: الصورة غير واضحة.</translation>
    </message>
    <message>
      <source>It is too dark.</source>
      <translation>الإضاءة ضعيفة جدًا.</translation>
    </message>
    <message>
      <source>Move back a little.</source>
      <translation>ابتعد قليلًا.</translation>
    </message>
    <message>
      <source>Move closer.</source>
      <translation>اقترب أكثر.</translation>
    </message>
    <message>
      <source>Move to the middle of the picture.</source>
      <translation>تحرّك إلى وسط الصورة.</translation>
    </message>
    <message>
      <source>No fingertip is in the picture.</source>
      <translation>لا يظهر طرف إصبع في الصورة.</translation>
    </message>
    <message>
      <source>No open eye is in the picture.</source>
      <translation>لا تظهر عين مفتوحة في الصورة.</translation>
    </message>
    <message>
      <source>Show only the baby's fingertip.</source>
      <translation>أظهر طرف إصبع الرضيع وحده.</translation>
    </message>
    <message>
      <source>The iris needs the near-infrared camera; this picture is in colour.</source>
      <translation>تحتاج القزحية إلى كاميرا الأشعة تحت الحمراء القريبة؛ هذه الصورة ملوّنة.</translation>
    </message>
    <message>
      <source>There is glare: shade or tilt the camera.</source>
      <translation>يوجد وهج: ظلّل الكاميرا أو أمِلها.</translation>
    </message>
    <message>
      <source>Wait until the eye opens wider.</source>
      <translation>انتظر حتى تنفتح العين أكثر.</translation>
    </message>
    <message>
      <source>Wipe the finger.</source>
      <translation>امسح الإصبع.</translation>
    </message>
  </context>
  <context>
    <name>labels</name>
    <message>
      <source>Baby of {carer}</source>
      <translation>طفل {carer}</translation>
    </message>
    <message>
      <source>Boy of {carer}</source>
      <translation>ابن {carer}</translation>
    </message>
    <message>
      <source>Girl of {carer}</source>
      <translation>ابنة {carer}</translation>
    </message>
    <message>
      <source>Unnamed baby</source>
      <translation>رضيع بلا اسم</translation>
    </message>
    <message>
      <source>Unnamed boy</source>
      <translation>طفل بلا اسم</translation>
    </message>
    <message>
      <source>Unnamed girl</source>
      <translation>طفلة بلا اسم</translation>
    </message>
  </context>
  <context>
    <name>office</name>
    <message>
      <source>Band number</source>
      <translation>رقم السوار</translation>
    </message>
    <message>
      <source>Birth order</source>
      <translation>ترتيب الولادة</translation>
    </message>
    <message>
      <source>Card</source>
      <translation>البطاقة</translation>
    </message>
    <message>
      <source>Carers</source>
      <translation>مقدّمو الرعاية</translation>
    </message>
    <message>
      <source>Child protection</source>
      <translation>حماية الطفل</translation>
    </message>
    <message>
      <source>Child's name</source>
      <translation>اسم الطفل</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>مؤكَّد</translation>
    </message>
    <message>
      <source>Consent</source>
      <translation>الموافقة</translation>
    </message>
    <message>
      <source>Date is an estimate</source>
      <translation>التاريخ تقديري</translation>
    </message>
    <message>
      <source>Date of birth</source>
      <translation>تاريخ الميلاد</translation>
    </message>
    <message>
      <source>Deceased</source>
      <translation>متوفّى</translation>
    </message>
    <message>
      <source>Details changed</source>
      <translation>تعديل البيانات</translation>
    </message>
    <message>
      <source>Enrolled</source>
      <translation>التسجيل</translation>
    </message>
    <message>
      <source>Erased</source>
      <translation>محو</translation>
    </message>
    <message>
      <source>Finger or eye stored</source>
      <translation>حفظ إصبع أو عين</translation>
    </message>
    <message>
      <source>Fingers and eyes skipped</source>
      <translation>تخطّي الأصابع والعيون</translation>
    </message>
    <message>
      <source>Fingers and eyes: {biometrics}. Sharing: {sharing}.</source>
      <translation>الأصابع والعيون: {biometrics}. المشاركة: {sharing}.</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>مخفي</translation>
    </message>
    <message>
      <source>Identity confirmed</source>
      <translation>تأكيد الهوية</translation>
    </message>
    <message>
      <source>Inconclusive</source>
      <translation>غير حاسم</translation>
    </message>
    <message>
      <source>Linked to another record</source>
      <translation>ربط بملف آخر</translation>
    </message>
    <message>
      <source>Lives here</source>
      <translation>يقيم هنا</translation>
    </message>
    <message>
      <source>Lot {lot}</source>
      <translation>التشغيلة {lot}</translation>
    </message>
    <message>
      <source>Marked as not a duplicate</source>
      <translation>تقرّر أنه ليس تكرارًا</translation>
    </message>
    <message>
      <source>Mismatch</source>
      <translation>عدم تطابق</translation>
    </message>
    <message>
      <source>Moved away</source>
      <translation>انتقل</translation>
    </message>
    <message>
      <source>No</source>
      <translation>لا</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>ملاحظات</translation>
    </message>
    <message>
      <source>Operator</source>
      <translation>المستخدم</translation>
    </message>
    <message>
      <source>Other names</source>
      <translation>أسماء أخرى</translation>
    </message>
    <message>
      <source>Queued as a possible duplicate</source>
      <translation>أُدرج كتكرار محتمل</translation>
    </message>
    <message>
      <source>Recorded as a twin</source>
      <translation>سُجّل توأمًا</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>الجنس</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>الموقع</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>الحالة</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>تحقق الهوية</translation>
    </message>
    <message>
      <source>Time of birth</source>
      <translation>وقت الولادة</translation>
    </message>
    <message>
      <source>Undone</source>
      <translation>تراجع</translation>
    </message>
    <message>
      <source>Village or block</source>
      <translation>القرية أو المربّع</translation>
    </message>
    <message>
      <source>What</source>
      <translation>الإجراء</translation>
    </message>
    <message>
      <source>When</source>
      <translation>الوقت</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>نعم</translation>
    </message>
    <message>
      <source>by card</source>
      <translation>بالبطاقة</translation>
    </message>
    <message>
      <source>by details</source>
      <translation>بالبيانات</translation>
    </message>
    <message>
      <source>by finger or eye</source>
      <translation>بالإصبع أو العين</translation>
    </message>
    <message>
      <source>moved to another child</source>
      <translation>نُقلت إلى طفل آخر</translation>
    </message>
    <message>
      <source>replaced by a newer capture</source>
      <translation>استُبدلت بلقطة أحدث</translation>
    </message>
  </context>
  <context>
    <name>positions</name>
    <message>
      <source>Left eye</source>
      <translation>العين اليسرى</translation>
    </message>
    <message>
      <source>Left index finger</source>
      <translation>السبابة اليسرى</translation>
    </message>
    <message>
      <source>Left thumb</source>
      <translation>الإبهام الأيسر</translation>
    </message>
    <message>
      <source>Right eye</source>
      <translation>العين اليمنى</translation>
    </message>
    <message>
      <source>Right index finger</source>
      <translation>السبابة اليمنى</translation>
    </message>
    <message>
      <source>Right thumb</source>
      <translation>الإبهام الأيمن</translation>
    </message>
    <message>
      <source>{position} is left out. {problem}</source>
      <translation>استُبعد: {position}. {problem}</translation>
    </message>
  </context>
  <context>
    <name>problems</name>
    <message>
      <source>The same finger or eye was captured twice.</source>
      <translation>التُقط الإصبع نفسه أو العين نفسها مرتين.</translation>
    </message>
    <message>
      <source>This does not match the good sample on this child's record; if that one is wrong, remove it first.</source>
      <translation>هذه لا تطابق العيّنة الجيدة في ملف الطفل؛ إن كانت تلك خاطئة فاحذفها أولًا.</translation>
    </message>
    <message>
      <source>This is already on another child's record; it may be an adult's.</source>
      <translation>هذه موجودة في ملف طفل آخر؛ قد تكون لشخص بالغ.</translation>
    </message>
    <message>
      <source>This is the twin's: the same baby was captured twice.</source>
      <translation>هذه للتوأم: التُقط الرضيع نفسه مرتين.</translation>
    </message>
  </context>
  <context>
    <name>rail</name>
    <message>
      <source>Backup</source>
      <translation>النسخ الاحتياطي</translation>
    </message>
    <message>
      <source>Cameras</source>
      <translation>الكاميرات</translation>
    </message>
    <message>
      <source>Close the day</source>
      <translation>إنهاء اليوم</translation>
    </message>
    <message>
      <source>Enrol</source>
      <translation>تسجيل</translation>
    </message>
    <message>
      <source>Exchange</source>
      <translation>التبادل</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>بحث</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>الرئيسية</translation>
    </message>
    <message>
      <source>Name or card</source>
      <translation>الاسم أو البطاقة</translation>
    </message>
    <message>
      <source>Office</source>
      <translation>الإدارة</translation>
    </message>
    <message>
      <source>Reports</source>
      <translation>التقارير</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>تحقق الهوية</translation>
    </message>
  </context>
  <context>
    <name>refusals</name>
    <message>
      <source>A child can have at most {limit} carers and as many other names.</source>
      <translation>الحد الأقصى لمقدّمي الرعاية للطفل هو {limit}، وكذلك لأسمائه الأخرى.</translation>
    </message>
    <message>
      <source>A dose cannot be dated before the child's birth; check both dates.</source>
      <translation>لا يمكن أن يسبق تاريخ الجرعة ميلاد الطفل؛ تحقّق من التاريخين.</translation>
    </message>
    <message>
      <source>A dose cannot be dated in the future.</source>
      <translation>لا يمكن أن يكون تاريخ الجرعة في المستقبل.</translation>
    </message>
    <message>
      <source>A dose given here needs its date.</source>
      <translation>الجرعة المعطاة هنا تحتاج إلى تاريخ.</translation>
    </message>
    <message>
      <source>A line list can be at most {limit} MB; split it.</source>
      <translation>الحد الأقصى لحجم القائمة {limit} ميغابايت؛ قسّمها.</translation>
    </message>
    <message>
      <source>A line list can have at most {limit} rows; split it.</source>
      <translation>الحد الأقصى لصفوف القائمة {limit}؛ قسّمها.</translation>
    </message>
    <message>
      <source>A mapping file is for the DHIS2 format only.</source>
      <translation>ملف المطابقة خاص بصيغة DHIS2 وحدها.</translation>
    </message>
    <message>
      <source>A name or note can be at most {limit} characters long.</source>
      <translation>الحد الأقصى لعدد أحرف الاسم أو الملاحظة هو {limit}.</translation>
    </message>
    <message>
      <source>A recorded dose is dated before that date of birth; undo the dose first if it is wrong.</source>
      <translation>توجد جرعة مسجّلة قبل تاريخ الميلاد هذا؛ ألغِ الجرعة أولًا إن كانت خاطئة.</translation>
    </message>
    <message>
      <source>A row needs an id, or two of name, date of birth and carer.</source>
      <translation>يحتاج الصف إلى معرّف، أو إلى اثنين من: الاسم وتاريخ الميلاد ومقدّم الرعاية.</translation>
    </message>
    <message>
      <source>A schedule can be based on who or india, not on {name}.</source>
      <translation>يمكن أن يُبنى الجدول على who أو india، لا على {name}.</translation>
    </message>
    <message>
      <source>A sheet reaches as far as cell {cell}; delete the stray cells, or split it.</source>
      <translation>تمتد إحدى الأوراق حتى الخلية {cell}؛ احذف الخلايا الشاردة أو قسّم الورقة.</translation>
    </message>
    <message>
      <source>A vaccine cannot be both given and not given.</source>
      <translation>لا يمكن أن يكون اللقاح معطًى وغير معطًى معًا.</translation>
    </message>
    <message>
      <source>Another program is using this register; close it first.</source>
      <translation>يستخدم برنامج آخر هذا السجل؛ أغلقه أولًا.</translation>
    </message>
    <message>
      <source>Check the schedule, then tick the box.</source>
      <translation>راجع الجدول ثم حدّد المربع.</translation>
    </message>
    <message>
      <source>Choose the file first.</source>
      <translation>اختر الملف أولًا.</translation>
    </message>
    <message>
      <source>Choose the vaccine.</source>
      <translation>اختر اللقاح.</translation>
    </message>
    <message>
      <source>Fingers and eyes are stored only with the carer's recorded consent.</source>
      <translation>لا تُحفظ بصمات الأصابع والعيون إلا بموافقة مسجّلة من مقدّم الرعاية.</translation>
    </message>
    <message>
      <source>First say whether this is the same child.</source>
      <translation>حدّد أولًا هل هو الطفل نفسه.</translation>
    </message>
    <message>
      <source>In row {row} the day and the month could be either way round; give the date order.</source>
      <translation>في الصف {row} قد يلتبس اليوم بالشهر؛ حدّد ترتيب التاريخ.</translation>
    </message>
    <message>
      <source>Line {line} has a quotation mark out of place, or is not CSV.</source>
      <translation>في السطر {line} علامة اقتباس في غير موضعها، أو أنه ليس بصيغة CSV.</translation>
    </message>
    <message>
      <source>Names are never left unencrypted on the register's stick; choose another drive.</source>
      <translation>لا تُترك الأسماء بلا تشفير على ذاكرة السجل أبدًا؛ اختر قرصًا آخر.</translation>
    </message>
    <message>
      <source>No camera is plugged in; cards and names still work.</source>
      <translation>لا توجد كاميرا موصولة؛ ما زال البحث بالبطاقات والأسماء يعمل.</translation>
    </message>
    <message>
      <source>No header row was found; the list needs column titles such as name, born, sex and carer.</source>
      <translation>لم يُعثر على صف عناوين؛ تحتاج القائمة إلى عناوين أعمدة مثل name وborn وsex وcarer.</translation>
    </message>
    <message>
      <source>Only a supervisor can do this.</source>
      <translation>لا يقوم بهذا إلا المشرف.</translation>
    </message>
    <message>
      <source>Part of the register is damaged; a check will say what is still readable.</source>
      <translation>جزء من السجل تالف؛ سيبيّن الفحص ما بقي مقروءًا.</translation>
    </message>
    <message>
      <source>Practice children are never saved or sent to another desk.</source>
      <translation>أطفال التدريب لا يُحفظون ولا يُرسلون إلى مكتب آخر أبدًا.</translation>
    </message>
    <message>
      <source>Recognition does not work on this computer; use cards and names, and report it.</source>
      <translation>التعرّف لا يعمل على هذا الحاسوب؛ استخدم البطاقات والأسماء وأبلغ عن المشكلة.</translation>
    </message>
    <message>
      <source>Record both answers. If nobody can be asked, choose No.</source>
      <translation>سجّل الإجابتين. إن لم يوجد من يُسأل فاختر «لا».</translation>
    </message>
    <message>
      <source>Series {series} expires before its doses can be given.</source>
      <translation>تنتهي السلسلة {series} قبل أن يمكن إعطاء جرعاتها.</translation>
    </message>
    <message>
      <source>Series {series} must follow an earlier series of the same antigen.</source>
      <translation>يجب أن تتبع السلسلة {series} سلسلة سابقة للمستضد نفسه.</translation>
    </message>
    <message>
      <source>Series {series} must list its catch-up plans from youngest to oldest.</source>
      <translation>يجب أن ترتّب السلسلة {series} خطط الاستدراك من الأصغر سنًا إلى الأكبر.</translation>
    </message>
    <message>
      <source>Series {series} offers {vaccine}, which is not a known vaccine against {antigen}.</source>
      <translation>تقدّم السلسلة {series} اللقاح {vaccine}، وهو ليس لقاحًا معروفًا ضد {antigen}.</translation>
    </message>
    <message>
      <source>That cannot be today's date.</source>
      <translation>لا يمكن أن يكون هذا تاريخ اليوم.</translation>
    </message>
    <message>
      <source>That date of birth is over {years} years ago; check its year and calendar.</source>
      <translation>مضى على تاريخ الميلاد هذا أكثر من {years} عامًا؛ تحقّق من السنة والتقويم.</translation>
    </message>
    <message>
      <source>That dose is already recorded without that lot number; undo it first to change the lot.</source>
      <translation>هذه الجرعة مسجّلة بغير رقم التشغيلة هذا؛ ألغِها أولًا لتغيير الرقم.</translation>
    </message>
    <message>
      <source>That dose is not on this child's record.</source>
      <translation>هذه الجرعة ليست في ملف هذا الطفل.</translation>
    </message>
    <message>
      <source>That file is too large to be a schedule.</source>
      <translation>هذا الملف أكبر من أن يكون جدول تطعيم.</translation>
    </message>
    <message>
      <source>That is not a date; write it like 2026-03-25 or 25 March 2026.</source>
      <translation>هذا ليس تاريخًا؛ اكتبه مثل 25 مارس 2026.</translation>
    </message>
    <message>
      <source>That is not a month; write it like 2026-03 or March 2026.</source>
      <translation>هذا ليس شهرًا؛ اكتبه مثل مارس 2026.</translation>
    </message>
    <message>
      <source>That is not a time of day; write it like 14:30.</source>
      <translation>هذا ليس وقتًا؛ اكتبه مثل 14:30.</translation>
    </message>
    <message>
      <source>That is not the key that was shown; look at it again and correct your paper.</source>
      <translation>هذا ليس المفتاح الذي عُرض؛ انظر إليه مجددًا وصحّح ورقتك.</translation>
    </message>
    <message>
      <source>That is not this register's recovery key.</source>
      <translation>هذا ليس مفتاح استرداد هذا السجل.</translation>
    </message>
    <message>
      <source>That month has not begun.</source>
      <translation>لم يبدأ هذا الشهر بعد.</translation>
    </message>
    <message>
      <source>That name is kept for registers; choose another.</source>
      <translation>هذا الاسم محجوز للسجلات؛ اختر اسمًا آخر.</translation>
    </message>
    <message>
      <source>That passphrase is too easy to guess; use four unrelated words.</source>
      <translation>عبارة المرور هذه سهلة التخمين؛ استخدم أربع كلمات لا صلة بينها.</translation>
    </message>
    <message>
      <source>That record is not linked to another.</source>
      <translation>هذا الملف غير مرتبط بملف آخر.</translation>
    </message>
    <message>
      <source>That sample is not on this child's record.</source>
      <translation>هذه العيّنة ليست في ملف هذا الطفل.</translation>
    </message>
    <message>
      <source>That vaccine is unknown; choose from {names}.</source>
      <translation>هذا اللقاح غير معروف؛ اختر من: {names}.</translation>
    </message>
    <message>
      <source>That visit is not on this child's record.</source>
      <translation>هذه الزيارة ليست في ملف هذا الطفل.</translation>
    </message>
    <message>
      <source>The backup did not read back whole, and was not kept; check the register and the stick.</source>
      <translation>تعذّرت قراءة النسخة الاحتياطية كاملة فلم تُحفظ؛ افحص السجل وذاكرة USB.</translation>
    </message>
    <message>
      <source>The birth order must be from 1 to {limit}.</source>
      <translation>يجب أن يكون ترتيب الولادة من 1 إلى {limit}.</translation>
    </message>
    <message>
      <source>The code does not open this invitation: it is mistyped, or the file is damaged.</source>
      <translation>الرمز لا يفتح هذه الدعوة: إما أنه كُتب خطأً أو أن الملف تالف.</translation>
    </message>
    <message>
      <source>The computer's date, {today}, looks wrong.</source>
      <translation>يبدو أن تاريخ الحاسوب، {today}، خاطئ.</translation>
    </message>
    <message>
      <source>The date of birth is in the future.</source>
      <translation>تاريخ الميلاد في المستقبل.</translation>
    </message>
    <message>
      <source>The day and the month could be either way round; write it like 2026-03-25 or 25 March 2026.</source>
      <translation>قد يلتبس اليوم بالشهر؛ اكتب التاريخ مثل 25 مارس 2026.</translation>
    </message>
    <message>
      <source>The document's file name must end in .pdf.</source>
      <translation>يجب أن يكون امتداد ملف المستند pdf.</translation>
    </message>
    <message>
      <source>The dose is already on that child's record.</source>
      <translation>الجرعة موجودة في ملف ذلك الطفل.</translation>
    </message>
    <message>
      <source>The file's encoding is not {name}; save it as CSV UTF-8, or give its encoding, such as cp1252.</source>
      <translation>ترميز الملف ليس {name}؛ احفظه بصيغة CSV UTF-8، أو حدّد ترميزه، مثل cp1256.</translation>
    </message>
    <message>
      <source>The folder {folder} cannot be made: {reason}.</source>
      <translation>تعذّر إنشاء المجلد {folder}: {reason}.</translation>
    </message>
    <message>
      <source>The last supervisor cannot be disabled.</source>
      <translation>لا يمكن تعطيل آخر مشرف.</translation>
    </message>
    <message>
      <source>The list has a column of vaccines, but none titled date for the day that each was given.</source>
      <translation>في القائمة عمود للقاحات، وليس فيها عمود بعنوان date ليوم إعطاء كل منها.</translation>
    </message>
    <message>
      <source>The mapping has a mistake (ids are 11 letters and digits): {cause}.</source>
      <translation>في ملف المطابقة خطأ (المعرّف 11 حرفًا ورقمًا): {cause}.</translation>
    </message>
    <message>
      <source>The mapping must name the data element for the vaccine.</source>
      <translation>يجب أن يحدّد ملف المطابقة عنصر البيانات الخاص باللقاح.</translation>
    </message>
    <message>
      <source>The name or the passphrase is wrong.</source>
      <translation>الاسم أو عبارة المرور غير صحيحة.</translation>
    </message>
    <message>
      <source>The printer did not take the document.</source>
      <translation>لم تقبل الطابعة المستند.</translation>
    </message>
    <message>
      <source>The register cannot be reached, so this was not saved; put the same stick back in.</source>
      <translation>تعذّر الوصول إلى السجل فلم يُحفظ هذا؛ أعد إدخال ذاكرة USB نفسها.</translation>
    </message>
    <message>
      <source>The register has reached FAT32's 4 GiB, so this was not saved; move it to an exFAT stick.</source>
      <translation>بلغ السجل حدّ FAT32 وهو 4 غيغابايت فلم يُحفظ هذا؛ انقله إلى ذاكرة بنظام exFAT.</translation>
    </message>
    <message>
      <source>The register is closed.</source>
      <translation>السجل مغلق.</translation>
    </message>
    <message>
      <source>The register is damaged; call a supervisor, and keep every backup.</source>
      <translation>السجل تالف؛ استدعِ المشرف واحتفظ بكل النسخ الاحتياطية.</translation>
    </message>
    <message>
      <source>The register is nearing FAT32's limit of 4 GiB; move it to a stick formatted as exFAT.</source>
      <translation>يقترب السجل من حدّ FAT32 وهو 4 غيغابايت؛ انقله إلى ذاكرة مهيّأة بنظام exFAT.</translation>
    </message>
    <message>
      <source>The row has more cells than the header; a separator inside a cell needs quotation marks.</source>
      <translation>في الصف خلايا أكثر من صف العناوين؛ الفاصل داخل الخلية يحتاج إلى علامتي اقتباس.</translation>
    </message>
    <message>
      <source>The schedule defines {name} twice.</source>
      <translation>يعرّف الجدول {name} مرتين.</translation>
    </message>
    <message>
      <source>The schedule has a mistake (times look like 15d, 6w, 9m, 5y): {cause}.</source>
      <translation>في الجدول خطأ (تُكتب المدد مثل 15d و6w و9m و5y): {cause}.</translation>
    </message>
    <message>
      <source>The schedule has no series of doses.</source>
      <translation>ليس في الجدول أي سلسلة جرعات.</translation>
    </message>
    <message>
      <source>The schedule is not a TOML file in UTF-8: {cause}.</source>
      <translation>الجدول ليس ملف TOML بترميز UTF-8: {cause}.</translation>
    </message>
    <message>
      <source>The schedule leaves out {name}, which is not one of its series.</source>
      <translation>يستثني الجدول {name}، وهي ليست من سلاسله.</translation>
    </message>
    <message>
      <source>The sex must be written as female or male, or F or M.</source>
      <translation>يجب كتابة الجنس female أو male، أو F أو M.</translation>
    </message>
    <message>
      <source>The site and the operator each need a name.</source>
      <translation>يلزم اسم لكل من الموقع والمستخدم.</translation>
    </message>
    <message>
      <source>The stick is full, so this was not saved; make room on it and try again.</source>
      <translation>ذاكرة USB ممتلئة فلم يُحفظ هذا؛ أفرغ مساحة وأعد المحاولة.</translation>
    </message>
    <message>
      <source>The stick is nearly full; make room on it.</source>
      <translation>ذاكرة USB شبه ممتلئة؛ أفرغ مساحة عليها.</translation>
    </message>
    <message>
      <source>The stick is read-only or failing, so this was not saved; check its lock switch and try again.</source>
      <translation>ذاكرة USB للقراءة فقط أو معطوبة فلم يُحفظ هذا؛ تحقّق من زر قفلها وأعد المحاولة.</translation>
    </message>
    <message>
      <source>The stick is read-only, so nothing can be saved; check its lock switch.</source>
      <translation>ذاكرة USB للقراءة فقط فلا يمكن حفظ شيء؛ تحقّق من زر قفلها.</translation>
    </message>
    <message>
      <source>The two passphrases differ; type them again.</source>
      <translation>عبارتا المرور مختلفتان؛ اكتبهما من جديد.</translation>
    </message>
    <message>
      <source>The value under {column} cannot be read; dates look like 2026-03-25.</source>
      <translation>تعذّرت قراءة القيمة في العمود {column}؛ تُكتب التواريخ مثل 25 مارس 2026.</translation>
    </message>
    <message>
      <source>The workbook is damaged or has a password; open it and save a plain copy.</source>
      <translation>المصنّف تالف أو محمي بكلمة مرور؛ افتحه واحفظ نسخة عادية.</translation>
    </message>
    <message>
      <source>There is already a register in {folder}, and it is never overwritten.</source>
      <translation>يوجد سجل في {folder}، ولا يُكتب فوقه أبدًا.</translation>
    </message>
    <message>
      <source>There is already an operator of that name.</source>
      <translation>يوجد مستخدم بهذا الاسم.</translation>
    </message>
    <message>
      <source>There is no encoding called {name}.</source>
      <translation>لا يوجد ترميز باسم {name}.</translation>
    </message>
    <message>
      <source>There is no file {file}.</source>
      <translation>لا يوجد ملف باسم {file}.</translation>
    </message>
    <message>
      <source>There is no operator of that name.</source>
      <translation>لا يوجد مستخدم بهذا الاسم.</translation>
    </message>
    <message>
      <source>There is no recent backup; changes not backed up: {count}.</source>
      <translation>لا توجد نسخة احتياطية حديثة؛ التغييرات غير المنسوخة: {count}.</translation>
    </message>
    <message>
      <source>There is no register in {folder}.</source>
      <translation>لا يوجد سجل في {folder}.</translation>
    </message>
    <message>
      <source>There is no schedule {name}; choose who, india or a TOML file.</source>
      <translation>لا يوجد جدول باسم {name}؛ اختر who أو india أو ملف TOML.</translation>
    </message>
    <message>
      <source>There is no such child in this register.</source>
      <translation>هذا الطفل غير موجود في هذا السجل.</translation>
    </message>
    <message>
      <source>These are already one record.</source>
      <translation>هذان ملف واحد بالفعل.</translation>
    </message>
    <message>
      <source>These two are recorded as twins, and twins are never merged.</source>
      <translation>هذان مسجّلان توأمين، والتوائم لا يُدمجون أبدًا.</translation>
    </message>
    <message>
      <source>This child is recorded as deceased; check that this is the right record.</source>
      <translation>هذا الطفل مسجَّل متوفّى؛ تأكّد أن هذا هو الملف الصحيح.</translation>
    </message>
    <message>
      <source>This child was erased from the register, and is not brought back.</source>
      <translation>مُحي هذا الطفل من السجل، ولا يُعاد إليه.</translation>
    </message>
    <message>
      <source>This invitation is older than this desk's programme key; ask for a new one.</source>
      <translation>هذه الدعوة أقدم من مفتاح البرنامج في هذا المكتب؛ اطلب دعوة جديدة.</translation>
    </message>
    <message>
      <source>This is not the register as it was left, so this was not saved; sign in again.</source>
      <translation>السجل ليس كما تُرك فلم يُحفظ هذا؛ سجّل الدخول من جديد.</translation>
    </message>
    <message>
      <source>This register has several operators; give your name.</source>
      <translation>لهذا السجل عدة مستخدمين؛ اكتب اسمك.</translation>
    </message>
    <message>
      <source>This register was written by a newer kiosk, or is damaged; upgrade the program first.</source>
      <translation>كُتب هذا السجل بإصدار أحدث أو هو تالف؛ حدّث البرنامج أولًا.</translation>
    </message>
    <message>
      <source>Those samples are already on that child's record.</source>
      <translation>هذه العيّنات موجودة في ملف ذلك الطفل.</translation>
    </message>
    <message>
      <source>Two children share that card number; search for it, and choose by name.</source>
      <translation>يشترك طفلان في رقم البطاقة هذا؛ ابحث عنه واختر بالاسم.</translation>
    </message>
    <message>
      <source>Two doses of one vaccine cannot have the same date.</source>
      <translation>لا يمكن أن يكون لجرعتين من لقاح واحد التاريخ نفسه.</translation>
    </message>
    <message>
      <source>Write the recovery key down, then type it back.</source>
      <translation>دوّن مفتاح الاسترداد ثم اكتبه هنا.</translation>
    </message>
    <message>
      <source>You cannot disable yourself; ask another supervisor.</source>
      <translation>لا يمكنك تعطيل حسابك؛ اطلب ذلك من مشرف آخر.</translation>
    </message>
    <message>
      <source>{file} already exists and is something else; choose another name.</source>
      <translation>الملف {file} موجود ويحتوي شيئًا آخر؛ اختر اسمًا آخر.</translation>
    </message>
    <message>
      <source>{file} cannot be read: {reason}.</source>
      <translation>تعذّرت قراءة {file}: {reason}.</translation>
    </message>
    <message>
      <source>{file} is damaged or incomplete; ask for it to be sent again.</source>
      <translation>الملف {file} تالف أو ناقص؛ اطلب إرساله من جديد.</translation>
    </message>
    <message>
      <source>{file} is damaged, or has over {limit} megapixels.</source>
      <translation>الملف {file} تالف أو يتجاوز {limit} ميغابكسل.</translation>
    </message>
    <message>
      <source>{file} is damaged, so nothing was restored; try an earlier backup.</source>
      <translation>الملف {file} تالف فلم يُستعَد شيء؛ جرّب نسخة احتياطية أقدم.</translation>
    </message>
    <message>
      <source>{file} is empty, or is not a file.</source>
      <translation>الملف {file} فارغ أو ليس ملفًا.</translation>
    </message>
    <message>
      <source>{file} is from a newer kiosk, or is damaged; upgrade the program first.</source>
      <translation>الملف {file} من إصدار أحدث أو هو تالف؛ حدّث البرنامج أولًا.</translation>
    </message>
    <message>
      <source>{file} is from a newer kiosk; upgrade the program first.</source>
      <translation>الملف {file} من إصدار أحدث؛ حدّث البرنامج أولًا.</translation>
    </message>
    <message>
      <source>{file} is from another programme; the desks must first join by invitation.</source>
      <translation>الملف {file} من برنامج تطعيم آخر؛ يجب أن تنضم المكاتب بدعوة أولًا.</translation>
    </message>
    <message>
      <source>{file} is larger than {limit} MB.</source>
      <translation>الملف {file} أكبر من {limit} ميغابايت.</translation>
    </message>
    <message>
      <source>{file} is missing or damaged; copy the program to the stick again.</source>
      <translation>الملف {file} مفقود أو تالف؛ انسخ البرنامج إلى الذاكرة من جديد.</translation>
    </message>
    <message>
      <source>{file} is not a file.</source>
      <translation>ليس {file} ملفًا.</translation>
    </message>
    <message>
      <source>{file} is not a mapping file.</source>
      <translation>ليس {file} ملف مطابقة.</translation>
    </message>
    <message>
      <source>{file} is not a picture that can be read; use JPEG, PNG, TIFF or BMP.</source>
      <translation>الملف {file} ليس صورة مقروءة؛ استخدم JPEG أو PNG أو TIFF أو BMP.</translation>
    </message>
    <message>
      <source>{file} is not a video that can be played.</source>
      <translation>ليس {file} فيديو يمكن تشغيله.</translation>
    </message>
    <message>
      <source>{file} is not the right kind of file, or is damaged.</source>
      <translation>الملف {file} ليس من النوع الصحيح أو هو تالف.</translation>
    </message>
    <message>
      <source>{file} uses a newer programme key; ask that desk for an invitation.</source>
      <translation>يستخدم الملف {file} مفتاح برنامج أحدث؛ اطلب دعوة من ذلك المكتب.</translation>
    </message>
    <message>
      <source>{file} uses a retired programme key; invite that desk again.</source>
      <translation>يستخدم الملف {file} مفتاح برنامج ملغًى؛ ادعُ ذلك المكتب من جديد.</translation>
    </message>
    <message>
      <source>{file} was not saved: {reason}.</source>
      <translation>لم يُحفظ {file}: {reason}.</translation>
    </message>
    <message>
      <source>{file} was not saved; check that its stick has room.</source>
      <translation>لم يُحفظ {file}؛ تأكّد من وجود مساحة على ذاكرة USB.</translation>
    </message>
  </context>
  <context>
    <name>sites</name>
    <message>
      <source>and {count} more</source>
      <translation>و{count} غيرها</translation>
    </message>
    <message>
      <source>{site} (to {date})</source>
      <translation>‏{site} (حتى {date})</translation>
    </message>
    <message>
      <source>{site} only</source>
      <translation>‏{site} فقط</translation>
    </message>
  </context>
  <context>
    <name>skips</name>
    <message>
      <source>An injury or a dressing</source>
      <translation>إصابة أو ضمادة</translation>
    </message>
    <message>
      <source>No time today</source>
      <translation>لا وقت اليوم</translation>
    </message>
    <message>
      <source>The baby is unsettled</source>
      <translation>الرضيع مضطرب</translation>
    </message>
    <message>
      <source>The camera is not working</source>
      <translation>الكاميرا لا تعمل</translation>
    </message>
    <message>
      <source>The carer said no</source>
      <translation>رفض مقدّم الرعاية</translation>
    </message>
    <message>
      <source>The prints are too faint</source>
      <translation>البصمات باهتة جدًا</translation>
    </message>
  </context>
</TS>

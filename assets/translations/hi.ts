<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="hi" sourcelanguage="en">
  <context>
    <name>Accepting</name>
    <message>
      <source>Accept</source>
      <translation>स्वीकार करें</translation>
    </message>
    <message>
      <source>Accept an invitation</source>
      <translation>आमंत्रण स्वीकार करें</translation>
    </message>
    <message>
      <source>Invitation code</source>
      <translation>आमंत्रण कोड</translation>
    </message>
    <message>
      <source>This desk now has the programme's key.</source>
      <translation>अब इस डेस्क के पास कार्यक्रम की कुंजी है।</translation>
    </message>
    <message>
      <source>This desk's children stay, and its next exchange file takes them to the inviting programme.</source>
      <translation>इस डेस्क के बच्चे यहीं रहेंगे, और अगली आदान-प्रदान फ़ाइल उन्हें आमंत्रित करने वाले कार्यक्रम तक ले जाएगी।</translation>
    </message>
  </context>
  <context>
    <name>AddCaptures</name>
    <message>
      <source>Saved.</source>
      <translation>सहेजा गया।</translation>
    </message>
    <message>
      <source>these fingers and eyes</source>
      <translation>ये उंगलियाँ और आँखें</translation>
    </message>
  </context>
  <context>
    <name>Audit</name>
    <message>
      <source>Audit trail</source>
      <translation>ऑडिट लॉग</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>पहले</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>बाद में</translation>
    </message>
  </context>
  <context>
    <name>BackupCard</name>
    <message>
      <source>Back up now</source>
      <translation>अभी बैकअप लें</translation>
    </message>
    <message>
      <source>Back up to a second stick, and keep the two apart.</source>
      <translation>दूसरी पेन ड्राइव पर बैकअप लें और दोनों को अलग-अलग रखें।</translation>
    </message>
    <message>
      <source>Backing up, and reading it back…</source>
      <translation>बैकअप लेकर जाँचा जा रहा है…</translation>
    </message>
    <message>
      <source>Changes since the last backup: {count}</source>
      <translation>पिछले बैकअप के बाद बदलाव: {count}</translation>
    </message>
    <message>
      <source>Everything is backed up</source>
      <translation>सब कुछ बैकअप में है</translation>
    </message>
    <message>
      <source>It is on the same drive as the register, and would be lost with it: copy it to another.</source>
      <translation>यह रजिस्टर वाली ड्राइव पर ही है और उसी के साथ खो जाएगा: इसे दूसरी ड्राइव पर कॉपी करें।</translation>
    </message>
    <message>
      <source>Last backup: {date}</source>
      <translation>पिछला बैकअप: {date}</translation>
    </message>
    <message>
      <source>No backup has been made from this stick.</source>
      <translation>इस पेन ड्राइव से कोई बैकअप नहीं लिया गया है।</translation>
    </message>
    <message>
      <source>{file} is saved, and was read back whole.</source>
      <translation>{file} सहेजी गई और पूरी पढ़कर जाँची गई।</translation>
    </message>
  </context>
  <context>
    <name>Backups</name>
    <message>
      <source>Backup</source>
      <translation>बैकअप</translation>
    </message>
    <message>
      <source>Check the register</source>
      <translation>रजिस्टर जाँचें</translation>
    </message>
    <message>
      <source>Children</source>
      <translation>बच्चे</translation>
    </message>
    <message>
      <source>Children read back whole: {count}</source>
      <translation>पूरे पढ़े गए बच्चों के रिकॉर्ड: {count}</translation>
    </message>
    <message>
      <source>Children who cannot be read: {count}</source>
      <translation>जिन बच्चों के रिकॉर्ड नहीं पढ़े जा सकते: {count}</translation>
    </message>
    <message>
      <source>Children whose doses can be read but not changed: {count}</source>
      <translation>जिन बच्चों की खुराकें पढ़ी जा सकती हैं पर बदली नहीं: {count}</translation>
    </message>
    <message>
      <source>Children whose fingers and eyes are lost: {count}</source>
      <translation>जिन बच्चों की उंगलियों और आँखों के पैटर्न खो गए: {count}</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>बंद करें</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>तारीख़</translation>
    </message>
    <message>
      <source>Exchange</source>
      <translation>आदान-प्रदान</translation>
    </message>
    <message>
      <source>File name</source>
      <translation>फ़ाइल का नाम</translation>
    </message>
    <message>
      <source>No backup has been made from this stick.</source>
      <translation>इस पेन ड्राइव से कोई बैकअप नहीं लिया गया है।</translation>
    </message>
    <message>
      <source>No damage was found.</source>
      <translation>कोई ख़राबी नहीं मिली।</translation>
    </message>
    <message>
      <source>Practice children are never saved or sent to another desk.</source>
      <translation>अभ्यास के बच्चे न कभी सहेजे जाते हैं, न दूसरी डेस्क को भेजे जाते हैं।</translation>
    </message>
    <message>
      <source>Reading every record…</source>
      <translation>सभी रिकॉर्ड पढ़े जा रहे हैं…</translation>
    </message>
    <message>
      <source>Send an exchange file now: it holds every whole child. Restore the last backup on a new stick, and receive that file there.</source>
      <translation>अभी आदान-प्रदान फ़ाइल भेजें: उसमें सभी सही रिकॉर्ड होंगे। पिछला बैकअप नई पेन ड्राइव पर बहाल करें और वहाँ वह फ़ाइल प्राप्त करें।</translation>
    </message>
    <message>
      <source>The register is damaged</source>
      <translation>रजिस्टर ख़राब है</translation>
    </message>
    <message>
      <source>The register's file itself is damaged.</source>
      <translation>रजिस्टर की फ़ाइल ही ख़राब है।</translation>
    </message>
    <message>
      <source>To restore a backup, start the kiosk from a new stick and choose it on the first screen.</source>
      <translation>बैकअप बहाल करने के लिए कियोस्क को नई पेन ड्राइव से चलाएँ और पहली स्क्रीन पर उसे चुनें।</translation>
    </message>
  </context>
  <context>
    <name>Biometrics</name>
    <message>
      <source>Add fingers or eyes</source>
      <translation>उंगलियाँ या आँखें जोड़ें</translation>
    </message>
    <message>
      <source>Change sharing</source>
      <translation>साझा करना बदलें</translation>
    </message>
    <message>
      <source>Choose a line if it belongs to another child.</source>
      <translation>कोई पंक्ति दूसरे बच्चे की हो तो उसे चुनें।</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>तारीख़</translation>
    </message>
    <message>
      <source>Fingers, eyes and consent</source>
      <translation>उंगलियाँ, आँखें और सहमति</translation>
    </message>
    <message>
      <source>Identity confirmed</source>
      <translation>पहचान की पुष्टि</translation>
    </message>
    <message>
      <source>If this was taken from another child, move it there or remove it.</source>
      <translation>अगर यह दूसरे बच्चे से लिया गया था, तो इसे वहाँ भेजें या हटा दें।</translation>
    </message>
    <message>
      <source>Move to another child</source>
      <translation>दूसरे बच्चे में भेजें</translation>
    </message>
    <message>
      <source>No fingers or eyes are stored.</source>
      <translation>कोई उंगली या आँख दर्ज नहीं है।</translation>
    </message>
    <message>
      <source>No return visits yet.</source>
      <translation>अभी कोई दोबारा मुलाक़ात नहीं।</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>हटाएँ</translation>
    </message>
    <message>
      <source>Removed.</source>
      <translation>हटा दिया गया।</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>सहेजा गया।</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>केंद्र</translation>
    </message>
    <message>
      <source>Stored</source>
      <translation>दर्ज</translation>
    </message>
    <message>
      <source>The carer has not been asked yet.</source>
      <translation>अभिभावक से अभी पूछा नहीं गया है।</translation>
    </message>
    <message>
      <source>Who is answering?</source>
      <translation>जवाब कौन दे रहा है?</translation>
    </message>
    <message>
      <source>Withdraw consent</source>
      <translation>सहमति वापस लें</translation>
    </message>
  </context>
  <context>
    <name>Busy</name>
    <message>
      <source>Cancel</source>
      <translation>रद्द करें</translation>
    </message>
    <message>
      <source>One moment…</source>
      <translation>एक पल…</translation>
    </message>
  </context>
  <context>
    <name>CameraPanel</name>
    <message>
      <source>Eyes need a near-infrared camera. Plug it in and choose it below.</source>
      <translation>आँखों के लिए नियर-इन्फ़्रारेड कैमरा चाहिए। उसे लगाएँ और नीचे चुनें।</translation>
    </message>
    <message>
      <source>Good: hold it there.</source>
      <translation>ठीक है: ऐसे ही रखें।</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>गुणवत्ता</translation>
    </message>
    <message>
      <source>Starting the camera…</source>
      <translation>कैमरा चालू हो रहा है…</translation>
    </message>
    <message>
      <source>Take now (space)</source>
      <translation>अभी लें (स्पेस)</translation>
    </message>
    <message>
      <source>Taken: {position}</source>
      <translation>लिया गया: {position}</translation>
    </message>
    <message>
      <source>That one is already taken: show the next.</source>
      <translation>यह पहले ही लिया जा चुका है: अगला दिखाएँ।</translation>
    </message>
    <message>
      <source>The camera has stopped. Check its cable, and close other programs.</source>
      <translation>कैमरा रुक गया है। तार जाँचें और दूसरे प्रोग्राम बंद करें।</translation>
    </message>
    <message>
      <source>The camera is not connected. Plug it in, or use files.</source>
      <translation>कैमरा जुड़ा नहीं है। उसे लगाएँ या फ़ाइलें इस्तेमाल करें।</translation>
    </message>
    <message>
      <source>There are no more pictures in those files.</source>
      <translation>इन फ़ाइलों में और तस्वीरें नहीं हैं।</translation>
    </message>
    <message>
      <source>This camera's picture may be too coarse for a baby's ridges.</source>
      <translation>इस कैमरे की तस्वीर शिशु की उंगली की रेखाओं के लिए शायद काफ़ी बारीक नहीं है।</translation>
    </message>
  </context>
  <context>
    <name>Cameras</name>
    <message>
      <source>Any camera</source>
      <translation>कोई भी कैमरा</translation>
    </message>
    <message>
      <source>Camera</source>
      <translation>कैमरा</translation>
    </message>
    <message>
      <source>Cameras</source>
      <translation>कैमरे</translation>
    </message>
    <message>
      <source>Exposure</source>
      <translation>एक्सपोज़र</translation>
    </message>
    <message>
      <source>Eyes</source>
      <translation>आँखें</translation>
    </message>
    <message>
      <source>Fine enough for a newborn: about {measured} pixels, and {needed} are needed.</source>
      <translation>नवजात के लिए पर्याप्त: लगभग {measured} पिक्सेल, और {needed} चाहिए।</translation>
    </message>
    <message>
      <source>Fingers and cards</source>
      <translation>उंगलियाँ और कार्ड</translation>
    </message>
    <message>
      <source>Flip the picture (if writing reads backwards)</source>
      <translation>तस्वीर पलटें (अगर लिखाई उलटी दिखे)</translation>
    </message>
    <message>
      <source>Focus</source>
      <translation>फ़ोकस</translation>
    </message>
    <message>
      <source>Hold your own fingertip where the baby's will be.</source>
      <translation>अपनी उंगली का सिरा वहाँ रखें जहाँ शिशु की उंगली होगी।</translation>
    </message>
    <message>
      <source>Look again</source>
      <translation>फिर खोजें</translation>
    </message>
    <message>
      <source>Look into the camera yourself. Use only a lamp that is certified eye-safe (IEC 62471).</source>
      <translation>ख़ुद कैमरे में देखें। केवल आँखों के लिए सुरक्षित प्रमाणित लैंप (IEC 62471) इस्तेमाल करें।</translation>
    </message>
    <message>
      <source>No camera is connected</source>
      <translation>कोई कैमरा नहीं जुड़ा है</translation>
    </message>
    <message>
      <source>No eye camera</source>
      <translation>आँख का कैमरा नहीं</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>सहेजें</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>सहेजा गया।</translation>
    </message>
    <message>
      <source>Starting the camera…</source>
      <translation>कैमरा चालू हो रहा है…</translation>
    </message>
    <message>
      <source>Test the optics</source>
      <translation>लेंस परखें</translation>
    </message>
    <message>
      <source>The camera has stopped. Check its cable, and close other programs.</source>
      <translation>कैमरा रुक गया है। तार जाँचें और दूसरे प्रोग्राम बंद करें।</translation>
    </message>
    <message>
      <source>Too coarse for a newborn: about {measured} pixels, and {needed} are needed. Use a macro lens.</source>
      <translation>नवजात के लिए अपर्याप्त: लगभग {measured} पिक्सेल, और {needed} चाहिए। मैक्रो लेंस लगाएँ।</translation>
    </message>
    <message>
      <source>{camera} (not connected)</source>
      <translation>{camera} (जुड़ा नहीं)</translation>
    </message>
  </context>
  <context>
    <name>Candidate</name>
    <message>
      <source>A match is not proof of custody. Call the child protection focal point.</source>
      <translation>मिलान अभिरक्षा का प्रमाण नहीं है। बाल संरक्षण अधिकारी को बुलाएँ।</translation>
    </message>
    <message>
      <source>Ask the carer for her own name and the child's before you look.</source>
      <translation>देखने से पहले अभिभावक से उनका और बच्चे का नाम पूछें।</translation>
    </message>
    <message>
      <source>Show the names</source>
      <translation>नाम दिखाएँ</translation>
    </message>
  </context>
  <context>
    <name>CaptureStep</name>
    <message>
      <source>All taken. Tap one to take it again.</source>
      <translation>सब ले लिए गए। दोबारा लेने के लिए किसी पर टैप करें।</translation>
    </message>
    <message>
      <source>Skip fingers and eyes…</source>
      <translation>उंगलियाँ और आँखें छोड़ें…</translation>
    </message>
    <message>
      <source>Take an eye only while it is open by itself. Never hold an eyelid.</source>
      <translation>आँख तभी लें जब वह अपने आप खुली हो। पलक कभी न पकड़ें।</translation>
    </message>
    <message>
      <source>The record is saved without them, and the next visit brings a reminder.</source>
      <translation>रिकॉर्ड इनके बिना सहेजा जाएगा और अगली बार याद दिलाया जाएगा।</translation>
    </message>
    <message>
      <source>Try another finger, or go on: what you have is enough to save.</source>
      <translation>दूसरी उंगली आज़माएँ या आगे बढ़ें: जो है वह सहेजने के लिए काफ़ी है।</translation>
    </message>
    <message>
      <source>Try another finger, or skip: care does not wait for this.</source>
      <translation>दूसरी उंगली आज़माएँ या छोड़ दें: इसके लिए देखभाल नहीं रुकती।</translation>
    </message>
    <message>
      <source>Why are fingers and eyes skipped?</source>
      <translation>उंगलियाँ और आँखें क्यों छोड़ी जा रही हैं?</translation>
    </message>
  </context>
  <context>
    <name>Capturing</name>
    <message>
      <source>Checking that this child is not enrolled already…</source>
      <translation>जाँचा जा रहा है कि बच्चा पहले से पंजीकृत तो नहीं…</translation>
    </message>
    <message>
      <source>Consent</source>
      <translation>सहमति</translation>
    </message>
    <message>
      <source>Fingers and eyes</source>
      <translation>उंगलियाँ और आँखें</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>समीक्षा</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>सहेजें</translation>
    </message>
    <message>
      <source>This child was enrolled already.</source>
      <translation>यह बच्चा पहले से पंजीकृत था।</translation>
    </message>
  </context>
  <context>
    <name>CardRow</name>
    <message>
      <source>Date of {dose}</source>
      <translation>{dose} की तारीख़</translation>
    </message>
  </context>
  <context>
    <name>ChildChip</name>
    <message>
      <source>Child</source>
      <translation>बच्चा</translation>
    </message>
    <message>
      <source>Child protection</source>
      <translation>बाल संरक्षण</translation>
    </message>
    <message>
      <source>Deceased</source>
      <translation>मृत</translation>
    </message>
    <message>
      <source>Enrolled at {site}</source>
      <translation>{site} में पंजीकृत</translation>
    </message>
    <message>
      <source>Moved away</source>
      <translation>कहीं और चले गए</translation>
    </message>
    <message>
      <source>Twin</source>
      <translation>जुड़वाँ</translation>
    </message>
  </context>
  <context>
    <name>ChildScreen</name>
    <message>
      <source>Move</source>
      <translation>भेजें</translation>
    </message>
    <message>
      <source>Move it to this child?</source>
      <translation>इस बच्चे में भेजें?</translation>
    </message>
    <message>
      <source>Moved to {name}.</source>
      <translation>{name} में भेजा गया।</translation>
    </message>
    <message>
      <source>Whose is it?</source>
      <translation>यह किसका है?</translation>
    </message>
  </context>
  <context>
    <name>CloseDay</name>
    <message>
      <source>All your work is saved. Once this window has closed, it is safe to remove the stick.</source>
      <translation>आपका सारा काम सहेजा जा चुका है। यह विंडो बंद होने के बाद पेन ड्राइव निकालना सुरक्षित है।</translation>
    </message>
    <message>
      <source>Children vaccinated</source>
      <translation>टीका पाने वाले बच्चे</translation>
    </message>
    <message>
      <source>Close the day</source>
      <translation>दिन पूरा करें</translation>
    </message>
    <message>
      <source>Close the kiosk</source>
      <translation>कियोस्क बंद करें</translation>
    </message>
    <message>
      <source>Close without a backup</source>
      <translation>बिना बैकअप बंद करें</translation>
    </message>
    <message>
      <source>Doses given</source>
      <translation>दी गई खुराकें</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>नहीं दी गई</translation>
    </message>
    <message>
      <source>Practice children are forgotten when the kiosk closes.</source>
      <translation>कियोस्क बंद होते ही अभ्यास के बच्चे मिट जाते हैं।</translation>
    </message>
    <message>
      <source>Print the tally</source>
      <translation>गणना छापें</translation>
    </message>
  </context>
  <context>
    <name>Conflict</name>
    <message>
      <source>Choose one answer for each detail.</source>
      <translation>हर विवरण के लिए एक जवाब चुनें।</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>सहेजें</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>सहेजा गया।</translation>
    </message>
    <message>
      <source>Two desks changed the same detail. Ask the carer, and choose.</source>
      <translation>दो डेस्कों ने एक ही विवरण बदला है। अभिभावक से पूछकर चुनें।</translation>
    </message>
    <message>
      <source>Which is right?</source>
      <translation>कौन-सा सही है?</translation>
    </message>
  </context>
  <context>
    <name>Conflicts</name>
    <message>
      <source>Card</source>
      <translation>कार्ड</translation>
    </message>
    <message>
      <source>Child</source>
      <translation>बच्चा</translation>
    </message>
    <message>
      <source>Conflicting edits</source>
      <translation>परस्पर विरोधी बदलाव</translation>
    </message>
    <message>
      <source>In doubt</source>
      <translation>संदेह में</translation>
    </message>
    <message>
      <source>Reading every record…</source>
      <translation>सभी रिकॉर्ड पढ़े जा रहे हैं…</translation>
    </message>
    <message>
      <source>The desks agree about every child.</source>
      <translation>सभी बच्चों पर डेस्कें सहमत हैं।</translation>
    </message>
    <message>
      <source>Until someone chooses, every desk shows the same one of the two values.</source>
      <translation>जब तक कोई नहीं चुनता, हर डेस्क दोनों में से एक ही मान दिखाती है।</translation>
    </message>
  </context>
  <context>
    <name>ConsentStep</name>
    <message>
      <source>May we give the name and vaccinations to the health authority?</source>
      <translation>क्या हम नाम और टीकों की जानकारी स्वास्थ्य विभाग को दे सकते हैं?</translation>
    </message>
    <message>
      <source>May we keep the finger and eye patterns?</source>
      <translation>क्या हम उंगली और आँख के पैटर्न रख सकते हैं?</translation>
    </message>
    <message>
      <source>Mother, aunt…</source>
      <translation>माँ, मौसी…</translation>
    </message>
    <message>
      <source>No</source>
      <translation>नहीं</translation>
    </message>
    <message>
      <source>Read this aloud</source>
      <translation>इसे पढ़कर सुनाएँ</translation>
    </message>
    <message>
      <source>Relationship</source>
      <translation>रिश्ता</translation>
    </message>
    <message>
      <source>The carer's language</source>
      <translation>अभिभावक की भाषा</translation>
    </message>
    <message>
      <source>Who answered</source>
      <translation>जवाब किसने दिया</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>हाँ</translation>
    </message>
  </context>
  <context>
    <name>CorrectDetails</name>
    <message>
      <source>Cancel</source>
      <translation>रद्द करें</translation>
    </message>
    <message>
      <source>Correct details</source>
      <translation>विवरण सुधारें</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>सहेजें</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>सहेजा गया।</translation>
    </message>
    <message>
      <source>Two desks disagree about this child. Saving keeps what is shown here.</source>
      <translation>इस बच्चे पर दो डेस्कें असहमत हैं। सहेजने पर यहाँ दिखा विवरण रहेगा।</translation>
    </message>
  </context>
  <context>
    <name>CorrectDoses</name>
    <message>
      <source>Choose the line that is wrong.</source>
      <translation>गलत पंक्ति चुनें।</translation>
    </message>
    <message>
      <source>Correct doses</source>
      <translation>खुराकें सुधारें</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>तारीख़</translation>
    </message>
    <message>
      <source>Dose</source>
      <translation>खुराक</translation>
    </message>
    <message>
      <source>Lot number</source>
      <translation>बैच नंबर</translation>
    </message>
    <message>
      <source>Move to another child</source>
      <translation>दूसरे बच्चे में भेजें</translation>
    </message>
    <message>
      <source>No doses are recorded yet.</source>
      <translation>अभी कोई खुराक दर्ज नहीं है।</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>नहीं दी गई</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>टिप्पणी</translation>
    </message>
    <message>
      <source>Reason for undoing it (optional)</source>
      <translation>वापस लेने का कारण (वैकल्पिक)</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>केंद्र</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>वापस लें</translation>
    </message>
    <message>
      <source>Undone. The audit trail keeps both steps.</source>
      <translation>वापस लिया गया। ऑडिट लॉग में दोनों क़दम रहेंगे।</translation>
    </message>
  </context>
  <context>
    <name>DayField</name>
    <message>
      <source>Day/month/year</source>
      <translation>दिन/महीना/साल</translation>
    </message>
    <message>
      <source>Not a date</source>
      <translation>तारीख़ नहीं है</translation>
    </message>
  </context>
  <context>
    <name>DayPane</name>
    <message>
      <source>Counting…</source>
      <translation>गिना जा रहा है…</translation>
    </message>
  </context>
  <context>
    <name>DetailsForm</name>
    <message>
      <source>Add another carer</source>
      <translation>और अभिभावक जोड़ें</translation>
    </message>
    <message>
      <source>Band number</source>
      <translation>बैंड नंबर</translation>
    </message>
    <message>
      <source>Birth order</source>
      <translation>जन्म क्रम</translation>
    </message>
    <message>
      <source>Born today</source>
      <translation>आज जन्मा</translation>
    </message>
    <message>
      <source>Carer's name</source>
      <translation>अभिभावक का नाम</translation>
    </message>
    <message>
      <source>Child's name</source>
      <translation>बच्चे का नाम</translation>
    </message>
    <message>
      <source>Date of birth</source>
      <translation>जन्मतिथि</translation>
    </message>
    <message>
      <source>Day/month/year, or an age: 6 weeks</source>
      <translation>दिन/महीना/साल, या उम्र: 6 सप्ताह</translation>
    </message>
    <message>
      <source>Deceased</source>
      <translation>मृत</translation>
    </message>
    <message>
      <source>Leave empty if not yet named</source>
      <translation>नाम न रखा हो तो ख़ाली छोड़ें</translation>
    </message>
    <message>
      <source>Lives here</source>
      <translation>यहीं रहते हैं</translation>
    </message>
    <message>
      <source>Mother, aunt…</source>
      <translation>माँ, मौसी…</translation>
    </message>
    <message>
      <source>Moved away</source>
      <translation>कहीं और चले गए</translation>
    </message>
    <message>
      <source>Not a twin</source>
      <translation>जुड़वाँ नहीं</translation>
    </message>
    <message>
      <source>Other names</source>
      <translation>अन्य नाम</translation>
    </message>
    <message>
      <source>Phone</source>
      <translation>फ़ोन</translation>
    </message>
    <message>
      <source>Referred to child protection: hide the place and phones</source>
      <translation>बाल संरक्षण को भेजा गया: स्थान और फ़ोन छिपाएँ</translation>
    </message>
    <message>
      <source>Relationship</source>
      <translation>रिश्ता</translation>
    </message>
    <message>
      <source>Separate them with ;</source>
      <translation>इन्हें ; से अलग करें</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>लिंग</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>स्थिति</translation>
    </message>
    <message>
      <source>Time of birth</source>
      <translation>जन्म का समय</translation>
    </message>
    <message>
      <source>Twin {order}</source>
      <translation>जुड़वाँ {order}</translation>
    </message>
    <message>
      <source>Village or block</source>
      <translation>गाँव या ब्लॉक</translation>
    </message>
  </context>
  <context>
    <name>Dial</name>
    <message>
      <source>Automatic</source>
      <translation>स्वचालित</translation>
    </message>
  </context>
  <context>
    <name>DueRow</name>
    <message>
      <source>Lot number</source>
      <translation>बैच नंबर</translation>
    </message>
    <message>
      <source>Lot of {dose}</source>
      <translation>{dose} का बैच</translation>
    </message>
    <message>
      <source>Overdue</source>
      <translation>छूटी हुई</translation>
    </message>
    <message>
      <source>Why not?</source>
      <translation>क्यों नहीं?</translation>
    </message>
    <message>
      <source>Why {dose} is not given</source>
      <translation>{dose} क्यों नहीं दी गई</translation>
    </message>
  </context>
  <context>
    <name>Duplicates</name>
    <message>
      <source>Decide later</source>
      <translation>बाद में तय करें</translation>
    </message>
    <message>
      <source>Doses</source>
      <translation>खुराकें</translation>
    </message>
    <message>
      <source>Enrolled</source>
      <translation>पंजीकरण</translation>
    </message>
    <message>
      <source>Fingers and eyes cannot tell. Go by the details.</source>
      <translation>उंगलियों और आँखों से पता नहीं चलता। विवरण के आधार पर तय करें।</translation>
    </message>
    <message>
      <source>Linked as {name}. Both cards work.</source>
      <translation>{name} के रूप में जोड़ा गया। दोनों कार्ड चलेंगे।</translation>
    </message>
    <message>
      <source>Marked as two children.</source>
      <translation>दो अलग बच्चे माने गए।</translation>
    </message>
    <message>
      <source>Match: {positions}.</source>
      <translation>मिलान: {positions}।</translation>
    </message>
    <message>
      <source>No match: {positions}.</source>
      <translation>मिलान नहीं: {positions}।</translation>
    </message>
    <message>
      <source>No pairs are waiting.</source>
      <translation>कोई जोड़ी बाक़ी नहीं है।</translation>
    </message>
    <message>
      <source>One child: keep these details</source>
      <translation>एक ही बच्चा: यह विवरण रखें</translation>
    </message>
    <message>
      <source>Pair {number} of {count}</source>
      <translation>{count} में से जोड़ी {number}</translation>
    </message>
    <message>
      <source>Possible duplicates</source>
      <translation>संभावित दोहराव</translation>
    </message>
    <message>
      <source>Reading the queue…</source>
      <translation>सूची पढ़ी जा रही है…</translation>
    </message>
    <message>
      <source>Two different children</source>
      <translation>दो अलग बच्चे</translation>
    </message>
    <message>
      <source>Undo the last answer</source>
      <translation>पिछला जवाब वापस लें</translation>
    </message>
    <message>
      <source>Undone. The pair is back in the queue.</source>
      <translation>वापस लिया गया। जोड़ी फिर सूची में है।</translation>
    </message>
  </context>
  <context>
    <name>Enrol</name>
    <message>
      <source>Details</source>
      <translation>विवरण</translation>
    </message>
    <message>
      <source>Enrol a child</source>
      <translation>बच्चे का पंजीकरण</translation>
    </message>
    <message>
      <source>Enrolled and saved.</source>
      <translation>पंजीकृत और सहेजा गया।</translation>
    </message>
    <message>
      <source>Save and add a twin</source>
      <translation>सहेजें और जुड़वाँ जोड़ें</translation>
    </message>
    <message>
      <source>Twin of {name}</source>
      <translation>{name} का जुड़वाँ</translation>
    </message>
    <message>
      <source>enrolling this child</source>
      <translation>इस बच्चे का पंजीकरण</translation>
    </message>
  </context>
  <context>
    <name>EntryPage</name>
    <message>
      <source>Find a baby's vaccinations by finger or eye, even when the card is lost.</source>
      <translation>कार्ड खो जाए, तब भी उंगली या आँख से शिशु के टीके खोजें।</translation>
    </message>
    <message>
      <source>Version {number}</source>
      <translation>संस्करण {number}</translation>
    </message>
    <message>
      <source>Works without a network. Records stay encrypted on this stick.</source>
      <translation>बिना नेटवर्क चलता है। रिकॉर्ड इस पेन ड्राइव पर एन्क्रिप्टेड रहते हैं।</translation>
    </message>
  </context>
  <context>
    <name>Erasure</name>
    <message>
      <source>Erase for good</source>
      <translation>हमेशा के लिए मिटाएँ</translation>
    </message>
    <message>
      <source>Erase this child</source>
      <translation>इस बच्चे का रिकॉर्ड मिटाएँ</translation>
    </message>
    <message>
      <source>That is not this child's card number.</source>
      <translation>यह इस बच्चे का कार्ड नंबर नहीं है।</translation>
    </message>
    <message>
      <source>The child is erased</source>
      <translation>बच्चे का रिकॉर्ड मिटा दिया गया</translation>
    </message>
    <message>
      <source>The whole record goes for good, with every dose. Print the card first if the family wants it.</source>
      <translation>पूरा रिकॉर्ड हर खुराक समेत हमेशा के लिए मिट जाएगा। परिवार चाहे तो पहले कार्ड छाप दें।</translation>
    </message>
    <message>
      <source>Type the card number to confirm</source>
      <translation>पुष्टि के लिए कार्ड नंबर लिखें</translation>
    </message>
  </context>
  <context>
    <name>Exchange</name>
    <message>
      <source>Accept an invitation</source>
      <translation>आमंत्रण स्वीकार करें</translation>
    </message>
    <message>
      <source>Children with conflicting edits: {count}</source>
      <translation>परस्पर विरोधी बदलाव वाले बच्चे: {count}</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>जारी रखें</translation>
    </message>
    <message>
      <source>Days behind</source>
      <translation>कितने दिन पीछे</translation>
    </message>
    <message>
      <source>Every child</source>
      <translation>सभी बच्चे</translation>
    </message>
    <message>
      <source>Every child is always safe. The smaller files suit desks that exchange daily.</source>
      <translation>“सभी बच्चे” हमेशा सुरक्षित है। छोटी फ़ाइलें रोज़ आदान-प्रदान करने वाली डेस्कों के लिए हैं।</translation>
    </message>
    <message>
      <source>Exchange with other desks</source>
      <translation>दूसरी डेस्कों से आदान-प्रदान</translation>
    </message>
    <message>
      <source>Invite a desk</source>
      <translation>डेस्क को आमंत्रित करें</translation>
    </message>
    <message>
      <source>Known up to</source>
      <translation>कब तक की जानकारी</translation>
    </message>
    <message>
      <source>Left out because their records are damaged: {count}.</source>
      <translation>रिकॉर्ड ख़राब होने से छोड़े गए: {count}।</translation>
    </message>
    <message>
      <source>Looking for duplicates while you work. Children left to search: {count}</source>
      <translation>आपके काम के दौरान दोहराव खोजे जा रहे हैं। बाक़ी बच्चे: {count}</translation>
    </message>
    <message>
      <source>Merge another desk's file, in any order</source>
      <translation>दूसरी डेस्क की फ़ाइल मिलाएँ, किसी भी क्रम में</translation>
    </message>
    <message>
      <source>Merging…</source>
      <translation>मिलाया जा रहा है…</translation>
    </message>
    <message>
      <source>Once for each desk, and after rotating the keys</source>
      <translation>हर डेस्क के लिए एक बार, और कुंजियाँ बदलने के बाद</translation>
    </message>
    <message>
      <source>Only changes of the last 7 days</source>
      <translation>केवल पिछले 7 दिनों के बदलाव</translation>
    </message>
    <message>
      <source>Only today's changes</source>
      <translation>केवल आज के बदलाव</translation>
    </message>
    <message>
      <source>Possible duplicates for a supervisor to review: {count}</source>
      <translation>पर्यवेक्षक की समीक्षा के लिए संभावित दोहराव: {count}</translation>
    </message>
    <message>
      <source>Practice children are never saved or sent to another desk.</source>
      <translation>अभ्यास के बच्चे न कभी सहेजे जाते हैं, न दूसरी डेस्क को भेजे जाते हैं।</translation>
    </message>
    <message>
      <source>Receive</source>
      <translation>प्राप्त करें</translation>
    </message>
    <message>
      <source>Received from {site}. Children new or changed: {changed} of {count}.</source>
      <translation>{site} से प्राप्त। नए या बदले हुए बच्चे: {count} में से {changed}।</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>समीक्षा</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>भेजें</translation>
    </message>
    <message>
      <source>Sites that this desk can search</source>
      <translation>वे केंद्र जिनमें यह डेस्क खोज सकती है</translation>
    </message>
    <message>
      <source>Take another desk's programme key</source>
      <translation>दूसरी डेस्क की कार्यक्रम कुंजी लें</translation>
    </message>
    <message>
      <source>This desk</source>
      <translation>यही डेस्क</translation>
    </message>
    <message>
      <source>Write an encrypted file to carry to other desks</source>
      <translation>दूसरी डेस्कों तक ले जाने के लिए एन्क्रिप्टेड फ़ाइल बनाएँ</translation>
    </message>
    <message>
      <source>Writing the file…</source>
      <translation>फ़ाइल लिखी जा रही है…</translation>
    </message>
    <message>
      <source>{file} is saved. Children in it: {count}.</source>
      <translation>{file} सहेजी गई। इसमें बच्चे: {count}।</translation>
    </message>
  </context>
  <context>
    <name>Export</name>
    <message>
      <source>Children written without a name: {count}</source>
      <translation>बिना नाम लिखे गए बच्चे: {count}</translation>
    </message>
    <message>
      <source>Doses left out, because DHIS2 needs a date: {count}</source>
      <translation>छोड़ी गई खुराकें, क्योंकि DHIS2 को तारीख़ चाहिए: {count}</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>निर्यात</translation>
    </message>
    <message>
      <source>It holds children and doses, and never fingers or eyes. A child whose carer has not agreed to sharing appears without a name.</source>
      <translation>इसमें बच्चे और खुराकें होती हैं, उंगलियाँ या आँखें कभी नहीं। जिस बच्चे के अभिभावक ने साझा करने की सहमति नहीं दी, वह बिना नाम के आता है।</translation>
    </message>
    <message>
      <source>Its ids are stand-ins. Put your server's in {file}, choose that as the mapping file, and export again.</source>
      <translation>इसकी आईडी अस्थायी हैं। अपने सर्वर की आईडी {file} में लिखें, उसे मैपिंग फ़ाइल चुनें और फिर निर्यात करें।</translation>
    </message>
    <message>
      <source>Mapping file</source>
      <translation>मैपिंग फ़ाइल</translation>
    </message>
    <message>
      <source>Spreadsheet (CSV)</source>
      <translation>स्प्रेडशीट (CSV)</translation>
    </message>
    <message>
      <source>The file is not encrypted, and the export is logged. If totals will do, print the monthly report.</source>
      <translation>फ़ाइल एन्क्रिप्टेड नहीं है, और निर्यात लॉग में दर्ज होता है। कुल संख्याएँ काफ़ी हों तो मासिक रिपोर्ट छापें।</translation>
    </message>
    <message>
      <source>Writing the file…</source>
      <translation>फ़ाइल लिखी जा रही है…</translation>
    </message>
    <message>
      <source>{file} is saved. Children: {children}. Doses: {doses}.</source>
      <translation>{file} सहेजी गई। बच्चे: {children}। खुराकें: {doses}।</translation>
    </message>
  </context>
  <context>
    <name>FileChooser</name>
    <message>
      <source>Beside the register</source>
      <translation>रजिस्टर के पास</translation>
    </message>
    <message>
      <source>File name</source>
      <translation>फ़ाइल का नाम</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>खोलें</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>बदलें</translation>
    </message>
    <message>
      <source>Replace this file?</source>
      <translation>यह फ़ाइल बदलें?</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>सहेजें</translation>
    </message>
    <message>
      <source>That name cannot be used.</source>
      <translation>यह नाम इस्तेमाल नहीं हो सकता।</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>ऐसी कोई फ़ाइल नहीं है।</translation>
    </message>
    <message>
      <source>This computer</source>
      <translation>यह कंप्यूटर</translation>
    </message>
    <message>
      <source>This folder holds more than can be listed; type the file's name.</source>
      <translation>इस फ़ोल्डर में इतनी फ़ाइलें हैं कि सब नहीं दिख सकतीं; फ़ाइल का नाम लिखें।</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>ऊपर</translation>
    </message>
  </context>
  <context>
    <name>FileField</name>
    <message>
      <source>None chosen</source>
      <translation>कुछ नहीं चुना गया</translation>
    </message>
  </context>
  <context>
    <name>Find</name>
    <message>
      <source>Card read</source>
      <translation>कार्ड पढ़ा गया</translation>
    </message>
    <message>
      <source>Check the names with the carer, then confirm.</source>
      <translation>अभिभावक से नाम मिलाएँ, फिर पुष्टि करें।</translation>
    </message>
    <message>
      <source>Confirm only if the carer's answers fit.</source>
      <translation>अभिभावक के जवाब मिलें तभी पुष्टि करें।</translation>
    </message>
    <message>
      <source>Enrol as a new child</source>
      <translation>नए बच्चे के रूप में पंजीकृत करें</translation>
    </message>
    <message>
      <source>Find a child</source>
      <translation>बच्चे को खोजें</translation>
    </message>
    <message>
      <source>From the card</source>
      <translation>कार्ड से</translation>
    </message>
    <message>
      <source>Hold it close to the lens without touching, with your own fingers out of the picture.</source>
      <translation>इसे लेंस के पास रखें पर छुएँ नहीं, और अपनी उंगलियाँ तस्वीर से बाहर रखें।</translation>
    </message>
    <message>
      <source>It may be a sibling's card. Give nothing on this card's record until you know.</source>
      <translation>यह भाई या बहन का कार्ड हो सकता है। पक्का होने तक इस कार्ड के रिकॉर्ड पर कुछ न दें।</translation>
    </message>
    <message>
      <source>Likely match</source>
      <translation>प्रबल मिलान</translation>
    </message>
    <message>
      <source>No</source>
      <translation>नहीं</translation>
    </message>
    <message>
      <source>No luck? Try another finger, or search by name.</source>
      <translation>नहीं मिला? दूसरी उंगली आज़माएँ या नाम से खोजें।</translation>
    </message>
    <message>
      <source>No match yet</source>
      <translation>अभी कोई मिलान नहीं</translation>
    </message>
    <message>
      <source>Not found</source>
      <translation>नहीं मिला</translation>
    </message>
    <message>
      <source>Not sure</source>
      <translation>पक्का नहीं</translation>
    </message>
    <message>
      <source>Search by name</source>
      <translation>नाम से खोजें</translation>
    </message>
    <message>
      <source>Searching: {sites}</source>
      <translation>खोज का दायरा: {sites}</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>खोजा जा रहा है…</translation>
    </message>
    <message>
      <source>Show a finger as well if you can: it may be a sibling's card.</source>
      <translation>हो सके तो उंगली भी दिखाएँ: यह भाई या बहन का कार्ड हो सकता है।</translation>
    </message>
    <message>
      <source>Show a finger to the camera</source>
      <translation>कैमरे को उंगली दिखाएँ</translation>
    </message>
    <message>
      <source>Show another: {position}</source>
      <translation>एक और दिखाएँ: {position}</translation>
    </message>
    <message>
      <source>Sort by sex, age or place…</source>
      <translation>लिंग, उम्र या स्थान से क्रम लगाएँ…</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>फिर शुरू करें</translation>
    </message>
    <message>
      <source>Stop: the card and the child disagree</source>
      <translation>रुकें: कार्ड और बच्चा मेल नहीं खाते</translation>
    </message>
    <message>
      <source>The card and the child agree.</source>
      <translation>कार्ड और बच्चा मेल खाते हैं।</translation>
    </message>
    <message>
      <source>The card belongs to</source>
      <translation>कार्ड इनका है</translation>
    </message>
    <message>
      <source>The child may be enrolled without fingers, or at another desk. Search by name first.</source>
      <translation>बच्चा बिना उंगलियों के या दूसरी डेस्क पर पंजीकृत हो सकता है। पहले नाम से खोजें।</translation>
    </message>
    <message>
      <source>The fingers match nobody else here. Search by name, or start again.</source>
      <translation>उंगलियाँ यहाँ किसी और से नहीं मिलतीं। नाम से खोजें या फिर शुरू करें।</translation>
    </message>
    <message>
      <source>The picture is taken by itself. If there is a card, show its code to the camera.</source>
      <translation>तस्वीर अपने आप ली जाती है। कार्ड हो तो उसका कोड कैमरे को दिखाएँ।</translation>
    </message>
    <message>
      <source>This card is from a desk whose children are not in this register.</source>
      <translation>यह कार्ड ऐसी डेस्क का है जिसके बच्चे इस रजिस्टर में नहीं हैं।</translation>
    </message>
    <message>
      <source>Wipe the baby's thumb, and do this before any injection.</source>
      <translation>शिशु का अंगूठा पोंछें, और यह किसी भी इंजेक्शन से पहले करें।</translation>
    </message>
    <message>
      <source>Yes, this is the child</source>
      <translation>हाँ, यही बच्चा है</translation>
    </message>
  </context>
  <context>
    <name>Finder</name>
    <message>
      <source>Child, carer, phone, place, band or card number</source>
      <translation>बच्चा, अभिभावक, फ़ोन, स्थान, बैंड या कार्ड नंबर</translation>
    </message>
    <message>
      <source>Children found: {count}. Ask the carer before you choose.</source>
      <translation>मिले बच्चे: {count}। चुनने से पहले अभिभावक से पूछें।</translation>
    </message>
    <message>
      <source>Many children fit. Add the carer's name or the place.</source>
      <translation>बहुत से बच्चे मिले। अभिभावक का नाम या स्थान जोड़ें।</translation>
    </message>
    <message>
      <source>No child fits. If that is a card number, one of its digits is wrong.</source>
      <translation>कोई बच्चा नहीं मिला। अगर यह कार्ड नंबर है, तो इसका कोई अंक गलत है।</translation>
    </message>
    <message>
      <source>No child fits. Try fewer words, or the carer's name.</source>
      <translation>कोई बच्चा नहीं मिला। कम शब्द या अभिभावक का नाम आज़माएँ।</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>खोजें</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>खोजा जा रहा है…</translation>
    </message>
    <message>
      <source>Show more</source>
      <translation>और दिखाएँ</translation>
    </message>
    <message>
      <source>Type any part, in any script. Add the mother's name or the village to narrow it down.</source>
      <translation>कोई भी हिस्सा, किसी भी लिपि में लिखें। खोज छोटी करने के लिए माँ का नाम या गाँव जोड़ें।</translation>
    </message>
  </context>
  <context>
    <name>Header</name>
    <message>
      <source>Lock</source>
      <translation>लॉक करें</translation>
    </message>
    <message>
      <source>PRACTICE: these children are made up, and nothing is kept</source>
      <translation>अभ्यास: ये बच्चे काल्पनिक हैं, कुछ सहेजा नहीं जाता</translation>
    </message>
  </context>
  <context>
    <name>HintsSheet</name>
    <message>
      <source>About this child</source>
      <translation>इस बच्चे के बारे में</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>साफ़ करें</translation>
    </message>
    <message>
      <source>Date of birth</source>
      <translation>जन्मतिथि</translation>
    </message>
    <message>
      <source>Day/month/year, or an age: 6 weeks</source>
      <translation>दिन/महीना/साल, या उम्र: 6 सप्ताह</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>लिंग</translation>
    </message>
    <message>
      <source>Sort</source>
      <translation>क्रम लगाएँ</translation>
    </message>
    <message>
      <source>This changes the order only. Nobody is hidden.</source>
      <translation>इससे केवल क्रम बदलता है। कोई छिपता नहीं।</translation>
    </message>
    <message>
      <source>Village or block</source>
      <translation>गाँव या ब्लॉक</translation>
    </message>
  </context>
  <context>
    <name>History</name>
    <message>
      <source>History</source>
      <translation>इतिहास</translation>
    </message>
  </context>
  <context>
    <name>Home</name>
    <message>
      <source>A first visit, or a newborn</source>
      <translation>पहली बार आए, या नवजात</translation>
    </message>
    <message>
      <source>By finger, eye or card</source>
      <translation>उंगली, आँख या कार्ड से</translation>
    </message>
    <message>
      <source>Carry on</source>
      <translation>जारी रखें</translation>
    </message>
    <message>
      <source>Child, carer, phone, place or card number</source>
      <translation>बच्चा, अभिभावक, फ़ोन, स्थान या कार्ड नंबर</translation>
    </message>
    <message>
      <source>Children vaccinated today</source>
      <translation>आज टीका पाने वाले बच्चे</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>छोड़ दें</translation>
    </message>
    <message>
      <source>Doses given today</source>
      <translation>आज दी गई खुराकें</translation>
    </message>
    <message>
      <source>Enrol a child</source>
      <translation>बच्चे का पंजीकरण</translation>
    </message>
    <message>
      <source>Find a child</source>
      <translation>बच्चे को खोजें</translation>
    </message>
    <message>
      <source>Last backup: {date}</source>
      <translation>पिछला बैकअप: {date}</translation>
    </message>
    <message>
      <source>Last saved: doses for {name}.</source>
      <translation>आख़िर में सहेजा गया: {name} की खुराकें।</translation>
    </message>
    <message>
      <source>Last saved: the record of {name}.</source>
      <translation>आख़िर में सहेजा गया: {name} का रिकॉर्ड।</translation>
    </message>
    <message>
      <source>Leave practice</source>
      <translation>अभ्यास छोड़ें</translation>
    </message>
    <message>
      <source>No backup yet</source>
      <translation>अभी कोई बैकअप नहीं</translation>
    </message>
    <message>
      <source>No eye camera</source>
      <translation>आँख का कैमरा नहीं</translation>
    </message>
    <message>
      <source>No finger camera</source>
      <translation>उंगली का कैमरा नहीं</translation>
    </message>
    <message>
      <source>Search by name</source>
      <translation>नाम से खोजें</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>अदला-बदली जाँच</translation>
    </message>
    <message>
      <source>The enrolment of {name} was not saved.</source>
      <translation>{name} का पंजीकरण सहेजा नहीं गया।</translation>
    </message>
    <message>
      <source>The kiosk was not closed properly last time.</source>
      <translation>पिछली बार कियोस्क ठीक से बंद नहीं हुआ था।</translation>
    </message>
    <message>
      <source>The right baby, at hand-back or discharge</source>
      <translation>सौंपते या छुट्टी देते समय सही शिशु</translation>
    </message>
    <message>
      <source>This desk can find children from</source>
      <translation>यह डेस्क इन केंद्रों के बच्चे खोज सकती है</translation>
    </message>
    <message>
      <source>Who is at the desk?</source>
      <translation>डेस्क पर कौन आया है?</translation>
    </message>
  </context>
  <context>
    <name>Hub</name>
    <message>
      <source>Add, disable, reset a passphrase</source>
      <translation>जोड़ें, निष्क्रिय करें, पासफ़्रेज़ बदलें</translation>
    </message>
    <message>
      <source>After a theft or a departure</source>
      <translation>चोरी या किसी के जाने के बाद</translation>
    </message>
    <message>
      <source>Audit trail</source>
      <translation>ऑडिट लॉग</translation>
    </message>
    <message>
      <source>Change your own</source>
      <translation>अपना बदलें</translation>
    </message>
    <message>
      <source>Conflicting edits</source>
      <translation>परस्पर विरोधी बदलाव</translation>
    </message>
    <message>
      <source>Details on which desks disagree</source>
      <translation>जिन विवरणों पर डेस्कें असहमत हैं</translation>
    </message>
    <message>
      <source>Doses given so far keep the old name, and are counted under All sites.</source>
      <translation>अब तक की खुराकों पर पुराना नाम रहेगा, और वे “सभी केंद्र” में गिनी जाएँगी।</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>निर्यात</translation>
    </message>
    <message>
      <source>For a stick copied from another desk</source>
      <translation>दूसरी डेस्क से कॉपी की गई पेन ड्राइव के लिए</translation>
    </message>
    <message>
      <source>From CSV or Excel</source>
      <translation>CSV या Excel से</translation>
    </message>
    <message>
      <source>Import a line list</source>
      <translation>लाइन लिस्ट आयात करें</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>कुंजियाँ</translation>
    </message>
    <message>
      <source>My passphrase</source>
      <translation>मेरा पासफ़्रेज़</translation>
    </message>
    <message>
      <source>Office</source>
      <translation>कार्यालय</translation>
    </message>
    <message>
      <source>One child enrolled at two desks</source>
      <translation>एक बच्चा दो डेस्कों पर पंजीकृत</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation>उपयोगकर्ता</translation>
    </message>
    <message>
      <source>Possible duplicates</source>
      <translation>संभावित दोहराव</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>सहेजें</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>सहेजा गया।</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>टीकाकरण सारणी</translation>
    </message>
    <message>
      <source>Site name</source>
      <translation>केंद्र का नाम</translation>
    </message>
    <message>
      <source>The vaccines and their ages</source>
      <translation>टीके और उनकी उम्र</translation>
    </message>
    <message>
      <source>To CSV, FHIR or DHIS2</source>
      <translation>CSV, FHIR या DHIS2 में</translation>
    </message>
    <message>
      <source>Who did what, and when</source>
      <translation>किसने क्या किया, और कब</translation>
    </message>
  </context>
  <context>
    <name>Invited</name>
    <message>
      <source>I have written it down</source>
      <translation>मैंने लिख लिया है</translation>
    </message>
    <message>
      <source>Pass the code on by voice or on paper, never with the file. Delete the file once it is used.</source>
      <translation>कोड बोलकर या काग़ज़ पर दें, फ़ाइल के साथ कभी नहीं। इस्तेमाल के बाद फ़ाइल मिटा दें।</translation>
    </message>
    <message>
      <source>Write this code down</source>
      <translation>यह कोड लिख लें</translation>
    </message>
    <message>
      <source>{file} is saved. The other desk needs it and this code, which is shown only once.</source>
      <translation>{file} सहेजी गई। दूसरी डेस्क को यह फ़ाइल और यह कोड चाहिए, जो केवल एक बार दिखाया जाता है।</translation>
    </message>
  </context>
  <context>
    <name>Join</name>
    <message>
      <source>A supervisor at the other desk makes the file and its code, under Exchange.</source>
      <translation>दूसरी डेस्क के पर्यवेक्षक “आदान-प्रदान” में फ़ाइल और उसका कोड बनाते हैं।</translation>
    </message>
    <message>
      <source>Account</source>
      <translation>खाता</translation>
    </message>
    <message>
      <source>Choose the invitation</source>
      <translation>आमंत्रण चुनें</translation>
    </message>
    <message>
      <source>Create the register</source>
      <translation>रजिस्टर बनाएँ</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>आमंत्रण</translation>
    </message>
    <message>
      <source>Invitation code</source>
      <translation>आमंत्रण कोड</translation>
    </message>
    <message>
      <source>Join a programme</source>
      <translation>कार्यक्रम से जुड़ें</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>रिकवरी कुंजी</translation>
    </message>
  </context>
  <context>
    <name>Keys</name>
    <message>
      <source>After a theft, a departure or an erasure. First disable whoever has left. Passphrases stay as they are.</source>
      <translation>चोरी, किसी के जाने या रिकॉर्ड मिटाने के बाद। पहले जाने वाले का खाता निष्क्रिय करें। पासफ़्रेज़ वही रहते हैं।</translation>
    </message>
    <message>
      <source>Encrypting every record again…</source>
      <translation>सभी रिकॉर्ड फिर एन्क्रिप्ट हो रहे हैं…</translation>
    </message>
    <message>
      <source>Encryption keys</source>
      <translation>एन्क्रिप्शन कुंजियाँ</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>कुंजियाँ</translation>
    </message>
    <message>
      <source>Other desks cannot exchange with this one until you invite them again. The stick needs as much free room as the register takes.</source>
      <translation>दोबारा आमंत्रित करने तक दूसरी डेस्कें इससे आदान-प्रदान नहीं कर सकेंगी। पेन ड्राइव में रजिस्टर जितनी ख़ाली जगह चाहिए।</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>रिकवरी कुंजी</translation>
    </message>
    <message>
      <source>Replace it if its paper is lost, or someone has seen it. Older backups still need the old one.</source>
      <translation>काग़ज़ खो जाए या किसी ने देख लिया हो तो इसे बदलें। पुराने बैकअप के लिए पुरानी कुंजी ही लगेगी।</translation>
    </message>
    <message>
      <source>Replace the recovery key</source>
      <translation>रिकवरी कुंजी बदलें</translation>
    </message>
    <message>
      <source>Rotate</source>
      <translation>बदलें</translation>
    </message>
    <message>
      <source>Rotate the keys</source>
      <translation>कुंजियाँ बदलें</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>सहेजें</translation>
    </message>
    <message>
      <source>The keys are new. Now invite the other desks, make a new backup, and destroy the old ones.</source>
      <translation>कुंजियाँ बदल गईं। अब दूसरी डेस्कों को आमंत्रित करें, नया बैकअप लें और पुराने नष्ट करें।</translation>
    </message>
    <message>
      <source>The new recovery key is in force. Make a new backup.</source>
      <translation>नई रिकवरी कुंजी लागू है। नया बैकअप लें।</translation>
    </message>
  </context>
  <context>
    <name>LineList</name>
    <message>
      <source>Already here</source>
      <translation>पहले से मौजूद</translation>
    </message>
    <message>
      <source>Arabic (cp1256)</source>
      <translation>अरबी (cp1256)</translation>
    </message>
    <message>
      <source>Child, or reason</source>
      <translation>बच्चा, या कारण</translation>
    </message>
    <message>
      <source>Choose a CSV or Excel file. Nothing is saved until you have seen the preview.</source>
      <translation>CSV या Excel फ़ाइल चुनें। पूर्वावलोकन देखने से पहले कुछ सहेजा नहीं जाता।</translation>
    </message>
    <message>
      <source>Choose the list</source>
      <translation>सूची चुनें</translation>
    </message>
    <message>
      <source>Columns not read: {columns}</source>
      <translation>नहीं पढ़े गए कॉलम: {columns}</translation>
    </message>
    <message>
      <source>Date order: automatic</source>
      <translation>तारीख़ का क्रम: स्वचालित</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>पहले दिन</translation>
    </message>
    <message>
      <source>Doses</source>
      <translation>खुराकें</translation>
    </message>
    <message>
      <source>Encoding: automatic</source>
      <translation>एन्कोडिंग: स्वचालित</translation>
    </message>
    <message>
      <source>Gains doses</source>
      <translation>खुराकें जुड़ेंगी</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>आयात करें</translation>
    </message>
    <message>
      <source>Import a line list</source>
      <translation>लाइन लिस्ट आयात करें</translation>
    </message>
    <message>
      <source>Imported. New children: {children}. Doses: {doses}.</source>
      <translation>आयात हुआ। नए बच्चे: {children}। खुराकें: {doses}।</translation>
    </message>
    <message>
      <source>Importing…</source>
      <translation>आयात हो रहा है…</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>छोड़ा गया</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>पहले महीना</translation>
    </message>
    <message>
      <source>New child</source>
      <translation>नया बच्चा</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>नतीजा</translation>
    </message>
    <message>
      <source>Reading the list…</source>
      <translation>सूची पढ़ी जा रही है…</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>पंक्ति</translation>
    </message>
    <message>
      <source>This is a preview. Nothing is saved yet.</source>
      <translation>यह पूर्वावलोकन है। अभी कुछ सहेजा नहीं गया।</translation>
    </message>
    <message>
      <source>Western (cp1252)</source>
      <translation>पश्चिमी (cp1252)</translation>
    </message>
  </context>
  <context>
    <name>Locked</name>
    <message>
      <source>Close the kiosk</source>
      <translation>कियोस्क बंद करें</translation>
    </message>
    <message>
      <source>Locked</source>
      <translation>लॉक है</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>पासफ़्रेज़</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>अनलॉक करें</translation>
    </message>
    <message>
      <source>Unsaved work is kept. To hand the desk to someone else, change the name.</source>
      <translation>बिना सहेजा काम सुरक्षित है। डेस्क किसी और को देने के लिए नाम बदलें।</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>आपका नाम</translation>
    </message>
  </context>
  <context>
    <name>Looking</name>
    <message>
      <source>Finger or eye</source>
      <translation>उंगली या आँख</translation>
    </message>
    <message>
      <source>Take another…</source>
      <translation>एक और लें…</translation>
    </message>
  </context>
  <context>
    <name>MonthPane</name>
    <message>
      <source>Counting…</source>
      <translation>गिना जा रहा है…</translation>
    </message>
    <message>
      <source>Monthly report</source>
      <translation>मासिक रिपोर्ट</translation>
    </message>
    <message>
      <source>Yearly target</source>
      <translation>सालाना लक्ष्य</translation>
    </message>
    <message>
      <source>{dose} in 12 months, of {target}</source>
      <translation>12 महीनों में {dose}, लक्ष्य {target}</translation>
    </message>
  </context>
  <context>
    <name>More</name>
    <message>
      <source>A new child in the same household</source>
      <translation>उसी परिवार का नया बच्चा</translation>
    </message>
    <message>
      <source>Add twin</source>
      <translation>जुड़वाँ जोड़ें</translation>
    </message>
    <message>
      <source>Add, withdraw, or undo a wrong confirmation</source>
      <translation>जोड़ें, सहमति हटाएँ, या गलत पुष्टि वापस लें</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>बंद करें</translation>
    </message>
    <message>
      <source>Correct details</source>
      <translation>विवरण सुधारें</translation>
    </message>
    <message>
      <source>Each record takes back its own doses and fingers. Doses given since the link stay on this one.</source>
      <translation>हर रिकॉर्ड की अपनी खुराकें और उंगलियाँ उसे लौट जाएँगी। जोड़ने के बाद दी गई खुराकें इसी में रहेंगी।</translation>
    </message>
    <message>
      <source>Erase this child</source>
      <translation>इस बच्चे का रिकॉर्ड मिटाएँ</translation>
    </message>
    <message>
      <source>Fingers, eyes and consent</source>
      <translation>उंगलियाँ, आँखें और सहमति</translation>
    </message>
    <message>
      <source>History</source>
      <translation>इतिहास</translation>
    </message>
    <message>
      <source>Is this the baby on this record?</source>
      <translation>क्या यह इसी रिकॉर्ड का शिशु है?</translation>
    </message>
    <message>
      <source>More</source>
      <translation>और</translation>
    </message>
    <message>
      <source>Name, birth, carers, moved, deceased, child protection</source>
      <translation>नाम, जन्म, अभिभावक, स्थान-परिवर्तन, मृत्यु, बाल संरक्षण</translation>
    </message>
    <message>
      <source>Removes the whole record</source>
      <translation>पूरा रिकॉर्ड हटाता है</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>अदला-बदली जाँच</translation>
    </message>
    <message>
      <source>The records are apart again, and back in the duplicates queue.</source>
      <translation>रिकॉर्ड फिर अलग हैं और दोहराव की सूची में लौट गए हैं।</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>वापस लें</translation>
    </message>
    <message>
      <source>Undo the link</source>
      <translation>जोड़ हटाएँ</translation>
    </message>
    <message>
      <source>Who did what, and when</source>
      <translation>किसने क्या किया, और कब</translation>
    </message>
  </context>
  <context>
    <name>NewAccount</name>
    <message>
      <source>Name of this clinic or desk</source>
      <translation>इस केंद्र या डेस्क का नाम</translation>
    </message>
    <message>
      <source>Your name (you become the first supervisor)</source>
      <translation>आपका नाम (आप पहले पर्यवेक्षक होंगे)</translation>
    </message>
  </context>
  <context>
    <name>NewOperator</name>
    <message>
      <source>Add an operator</source>
      <translation>उपयोगकर्ता जोड़ें</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>नाम</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>भूमिका</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>सहेजें</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>सहेजा गया।</translation>
    </message>
  </context>
  <context>
    <name>NewPassphrase</name>
    <message>
      <source>New passphrase</source>
      <translation>नया पासफ़्रेज़</translation>
    </message>
    <message>
      <source>Passphrase again</source>
      <translation>पासफ़्रेज़ दोबारा</translation>
    </message>
    <message>
      <source>Use four unrelated words that you can remember.</source>
      <translation>चार असंबंधित शब्द चुनें जो आपको याद रहें।</translation>
    </message>
  </context>
  <context>
    <name>Operators</name>
    <message>
      <source>A disabled operator cannot sign in. Their work stays in the audit trail.</source>
      <translation>निष्क्रिय उपयोगकर्ता साइन इन नहीं कर सकता। उसका काम ऑडिट लॉग में रहता है।</translation>
    </message>
    <message>
      <source>Active</source>
      <translation>सक्रिय</translation>
    </message>
    <message>
      <source>Add an operator</source>
      <translation>उपयोगकर्ता जोड़ें</translation>
    </message>
    <message>
      <source>Choose someone to reset their passphrase or disable them. Accounts belong to this stick only.</source>
      <translation>पासफ़्रेज़ बदलने या निष्क्रिय करने के लिए किसी को चुनें। खाते केवल इसी पेन ड्राइव के हैं।</translation>
    </message>
    <message>
      <source>Disable</source>
      <translation>निष्क्रिय करें</translation>
    </message>
    <message>
      <source>Disabled</source>
      <translation>निष्क्रिय</translation>
    </message>
    <message>
      <source>Disabled. If they may have copied the stick, rotate the keys too.</source>
      <translation>निष्क्रिय किया गया। अगर उन्होंने पेन ड्राइव कॉपी की हो सकती है, तो कुंजियाँ भी बदलें।</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>नाम</translation>
    </message>
    <message>
      <source>Nurse</source>
      <translation>नर्स</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation>उपयोगकर्ता</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>भूमिका</translation>
    </message>
    <message>
      <source>Set a new passphrase</source>
      <translation>नया पासफ़्रेज़ रखें</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>स्थिति</translation>
    </message>
    <message>
      <source>Supervisor</source>
      <translation>पर्यवेक्षक</translation>
    </message>
    <message>
      <source>This account is disabled. A new passphrase enables it again.</source>
      <translation>यह खाता निष्क्रिय है। नए पासफ़्रेज़ से यह फिर सक्रिय होगा।</translation>
    </message>
  </context>
  <context>
    <name>OtherDose</name>
    <message>
      <source>Campaign dose, kept apart from the routine ones</source>
      <translation>अभियान की खुराक, नियमित खुराकों से अलग</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>चुनें…</translation>
    </message>
    <message>
      <source>Given on</source>
      <translation>देने की तारीख़</translation>
    </message>
    <message>
      <source>Lot number</source>
      <translation>बैच नंबर</translation>
    </message>
    <message>
      <source>Other dose</source>
      <translation>अन्य खुराक</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>सहेजें</translation>
    </message>
    <message>
      <source>Vaccine</source>
      <translation>टीका</translation>
    </message>
  </context>
  <context>
    <name>OverduePane</name>
    <message>
      <source>Carer</source>
      <translation>अभिभावक</translation>
    </message>
    <message>
      <source>Child</source>
      <translation>बच्चा</translation>
    </message>
    <message>
      <source>Children</source>
      <translation>बच्चे</translation>
    </message>
    <message>
      <source>Counting…</source>
      <translation>गिना जा रहा है…</translation>
    </message>
    <message>
      <source>Due since</source>
      <translation>कब से देय</translation>
    </message>
    <message>
      <source>Everywhere</source>
      <translation>सभी स्थान</translation>
    </message>
    <message>
      <source>No child is overdue.</source>
      <translation>कोई बच्चा छूटा नहीं है।</translation>
    </message>
    <message>
      <source>No place shown</source>
      <translation>स्थान नहीं दिखाया गया</translation>
    </message>
    <message>
      <source>Overdue children: {count}</source>
      <translation>छूटे हुए बच्चे: {count}</translation>
    </message>
    <message>
      <source>Overdue doses</source>
      <translation>छूटी हुई खुराकें</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>स्थान</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>छापें</translation>
    </message>
  </context>
  <context>
    <name>OwnPassphrase</name>
    <message>
      <source>My passphrase</source>
      <translation>मेरा पासफ़्रेज़</translation>
    </message>
    <message>
      <source>Present passphrase</source>
      <translation>मौजूदा पासफ़्रेज़</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>सहेजें</translation>
    </message>
    <message>
      <source>The passphrase is changed.</source>
      <translation>पासफ़्रेज़ बदल गया।</translation>
    </message>
  </context>
  <context>
    <name>PaperCard</name>
    <message>
      <source>Copy a paper card</source>
      <translation>काग़ज़ी कार्ड से उतारें</translation>
    </message>
    <message>
      <source>Doses copied: {count}</source>
      <translation>उतारी गई खुराकें: {count}</translation>
    </message>
    <message>
      <source>From a card</source>
      <translation>कार्ड से</translation>
    </message>
    <message>
      <source>From the carer's memory</source>
      <translation>अभिभावक की याद से</translation>
    </message>
    <message>
      <source>Given here</source>
      <translation>यहीं दी गईं</translation>
    </message>
    <message>
      <source>Save these doses</source>
      <translation>ये खुराकें सहेजें</translation>
    </message>
    <message>
      <source>The record already holds every dose for this age.</source>
      <translation>रिकॉर्ड में इस उम्र की सभी खुराकें पहले से हैं।</translation>
    </message>
    <message>
      <source>Tick at least one dose.</source>
      <translation>कम से कम एक खुराक पर निशान लगाएँ।</translation>
    </message>
    <message>
      <source>Type each date. If a date is unknown, only tick the dose.</source>
      <translation>हर तारीख़ लिखें। तारीख़ पता न हो तो केवल खुराक पर निशान लगाएँ।</translation>
    </message>
  </context>
  <context>
    <name>Printing</name>
    <message>
      <source>A PDF is not encrypted. Delete it once it is printed.</source>
      <translation>PDF एन्क्रिप्टेड नहीं होती। छापने के बाद उसे मिटा दें।</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>छापें</translation>
    </message>
    <message>
      <source>Printer</source>
      <translation>प्रिंटर</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>PDF सहेजें</translation>
    </message>
    <message>
      <source>Sent to the printer.</source>
      <translation>प्रिंटर को भेजा गया।</translation>
    </message>
    <message>
      <source>This computer has no printer. Save a PDF, and print it elsewhere.</source>
      <translation>इस कंप्यूटर में प्रिंटर नहीं है। PDF सहेजें और कहीं और छापें।</translation>
    </message>
  </context>
  <context>
    <name>Pulled</name>
    <message>
      <source>Close the kiosk</source>
      <translation>कियोस्क बंद करें</translation>
    </message>
    <message>
      <source>Everything that you saved is on the stick.</source>
      <translation>आपने जो सहेजा, वह सब पेन ड्राइव पर है।</translation>
    </message>
    <message>
      <source>Not saved: {step}. Do it again once the stick is back.</source>
      <translation>सहेजा नहीं गया: {step}। पेन ड्राइव लगने पर इसे फिर करें।</translation>
    </message>
    <message>
      <source>Put the same stick back in the same socket. Work carries on from where it stopped.</source>
      <translation>वही पेन ड्राइव उसी सॉकेट में फिर लगाएँ। काम वहीं से चलेगा जहाँ रुका था।</translation>
    </message>
    <message>
      <source>The stick is out</source>
      <translation>पेन ड्राइव निकल गई है</translation>
    </message>
    <message>
      <source>What you were entering is not saved yet. It is waiting.</source>
      <translation>आप जो लिख रहे थे वह अभी सहेजा नहीं गया। वह रुका हुआ है।</translation>
    </message>
    <message>
      <source>Your last step</source>
      <translation>आपका पिछला क़दम</translation>
    </message>
  </context>
  <context>
    <name>Record</name>
    <message>
      <source>Check by finger or eye, or by the band and the birth order, before you give a dose.</source>
      <translation>खुराक देने से पहले उंगली या आँख से, या बैंड और जन्म क्रम से जाँचें।</translation>
    </message>
    <message>
      <source>Check the baby</source>
      <translation>शिशु की जाँच करें</translation>
    </message>
    <message>
      <source>Correct doses</source>
      <translation>खुराकें सुधारें</translation>
    </message>
    <message>
      <source>Is this the right child?</source>
      <translation>क्या यह सही बच्चा है?</translation>
    </message>
    <message>
      <source>More</source>
      <translation>और</translation>
    </message>
    <message>
      <source>Not this child</source>
      <translation>यह बच्चा नहीं</translation>
    </message>
    <message>
      <source>Other dose</source>
      <translation>अन्य खुराक</translation>
    </message>
    <message>
      <source>Paper card</source>
      <translation>काग़ज़ी कार्ड</translation>
    </message>
    <message>
      <source>Print card</source>
      <translation>कार्ड छापें</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>सहेजा गया।</translation>
    </message>
    <message>
      <source>Saved: {doses}</source>
      <translation>सहेजा गया: {doses}</translation>
    </message>
    <message>
      <source>Undone. The audit trail keeps both steps.</source>
      <translation>वापस लिया गया। ऑडिट लॉग में दोनों क़दम रहेंगे।</translation>
    </message>
    <message>
      <source>Vaccines</source>
      <translation>टीके</translation>
    </message>
    <message>
      <source>Yes, I am sure</source>
      <translation>हाँ, पक्का है</translation>
    </message>
    <message>
      <source>these doses</source>
      <translation>ये खुराकें</translation>
    </message>
  </context>
  <context>
    <name>Recover</name>
    <message>
      <source>A supervisor can sign in and give you a new passphrase. If nobody can sign in, use the recovery key that was written down at set-up.</source>
      <translation>पर्यवेक्षक साइन इन करके आपको नया पासफ़्रेज़ दे सकते हैं। कोई भी साइन इन न कर सके तो सेट-अप के समय लिखी गई रिकवरी कुंजी इस्तेमाल करें।</translation>
    </message>
    <message>
      <source>Forgotten passphrase</source>
      <translation>पासफ़्रेज़ भूल गए</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>रिकवरी कुंजी</translation>
    </message>
    <message>
      <source>Set the passphrase</source>
      <translation>पासफ़्रेज़ रखें</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>आपका नाम</translation>
    </message>
  </context>
  <context>
    <name>RecoveryKey</name>
    <message>
      <source>I have written it down</source>
      <translation>मैंने लिख लिया है</translation>
    </message>
    <message>
      <source>Show the key again</source>
      <translation>कुंजी फिर दिखाएँ</translation>
    </message>
    <message>
      <source>Type the key from your paper</source>
      <translation>अपने काग़ज़ से कुंजी लिखें</translation>
    </message>
    <message>
      <source>Write this key on paper and lock it away from the stick. It is the only way in if every passphrase is forgotten.</source>
      <translation>यह कुंजी काग़ज़ पर लिखें और पेन ड्राइव से दूर ताले में रखें। सभी पासफ़्रेज़ भूल जाने पर यही एक रास्ता है।</translation>
    </message>
  </context>
  <context>
    <name>Reports</name>
    <message>
      <source>Daily tally</source>
      <translation>दैनिक गणना</translation>
    </message>
    <message>
      <source>Monthly report</source>
      <translation>मासिक रिपोर्ट</translation>
    </message>
    <message>
      <source>Overdue children</source>
      <translation>छूटे हुए बच्चे</translation>
    </message>
    <message>
      <source>Reports</source>
      <translation>रिपोर्ट</translation>
    </message>
  </context>
  <context>
    <name>ResetPassphrase</name>
    <message>
      <source>Let {name} type it, out of your sight.</source>
      <translation>{name} को इसे ख़ुद लिखने दें, और आप न देखें।</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>सहेजें</translation>
    </message>
    <message>
      <source>Set a new passphrase</source>
      <translation>नया पासफ़्रेज़ रखें</translation>
    </message>
    <message>
      <source>The passphrase is changed.</source>
      <translation>पासफ़्रेज़ बदल गया।</translation>
    </message>
  </context>
  <context>
    <name>Restore</name>
    <message>
      <source>A backup opens with the passphrases of its day. Afterwards, receive the other desks' files to catch up.</source>
      <translation>बैकअप उसी दिन के पासफ़्रेज़ से खुलता है। इसके बाद दूसरी डेस्कों की फ़ाइलें प्राप्त करके जानकारी पूरी करें।</translation>
    </message>
    <message>
      <source>Choose the backup</source>
      <translation>बैकअप चुनें</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>पासफ़्रेज़</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>रिकवरी कुंजी</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>बहाल करें</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>बैकअप बहाल करें</translation>
    </message>
    <message>
      <source>Restoring, and reading it back…</source>
      <translation>बहाल करके जाँचा जा रहा है…</translation>
    </message>
    <message>
      <source>With my passphrase</source>
      <translation>मेरे पासफ़्रेज़ से</translation>
    </message>
    <message>
      <source>With the recovery key</source>
      <translation>रिकवरी कुंजी से</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>आपका नाम</translation>
    </message>
  </context>
  <context>
    <name>ReviewStep</name>
    <message>
      <source>Born</source>
      <translation>जन्म</translation>
    </message>
    <message>
      <source>Carers</source>
      <translation>अभिभावक</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>छिपा हुआ</translation>
    </message>
    <message>
      <source>Keep patterns</source>
      <translation>पैटर्न रखना</translation>
    </message>
    <message>
      <source>No</source>
      <translation>नहीं</translation>
    </message>
    <message>
      <source>Nobody else in the register has these fingers or eyes.</source>
      <translation>रजिस्टर में किसी और की ये उंगलियाँ या आँखें नहीं हैं।</translation>
    </message>
    <message>
      <source>Not a duplicate</source>
      <translation>दोहराव नहीं है</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>नहीं बताया</translation>
    </message>
    <message>
      <source>Same child: open the record</source>
      <translation>वही बच्चा: रिकॉर्ड खोलें</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>लिंग</translation>
    </message>
    <message>
      <source>Share the name</source>
      <translation>नाम साझा करना</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>छोड़ा गया</translation>
    </message>
    <message>
      <source>Take again</source>
      <translation>फिर लें</translation>
    </message>
    <message>
      <source>This child may be enrolled already. Check before saving.</source>
      <translation>यह बच्चा पहले से पंजीकृत हो सकता है। सहेजने से पहले जाँचें।</translation>
    </message>
    <message>
      <source>Village or block</source>
      <translation>गाँव या ब्लॉक</translation>
    </message>
    <message>
      <source>Without fingers or eyes, this child can be found only by card or by name.</source>
      <translation>उंगलियों या आँखों के बिना यह बच्चा केवल कार्ड या नाम से मिलेगा।</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>हाँ</translation>
    </message>
  </context>
  <context>
    <name>Saved</name>
    <message>
      <source>Close</source>
      <translation>बंद करें</translation>
    </message>
    <message>
      <source>Open it</source>
      <translation>इसे खोलें</translation>
    </message>
    <message>
      <source>The PDF is saved</source>
      <translation>PDF सहेजी गई</translation>
    </message>
  </context>
  <context>
    <name>ScheduleChooser</name>
    <message>
      <source>At birth</source>
      <translation>जन्म पर</translation>
    </message>
    <message>
      <source>Choose a schedule</source>
      <translation>सारणी चुनें</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>फ़ाइल से…</translation>
    </message>
    <message>
      <source>India</source>
      <translation>भारत</translation>
    </message>
    <message>
      <source>WHO routine</source>
      <translation>WHO नियमित</translation>
    </message>
    <message>
      <source>{count} months</source>
      <translation>{count} महीने</translation>
    </message>
    <message>
      <source>{count} weeks</source>
      <translation>{count} हफ़्ते</translation>
    </message>
    <message>
      <source>{count} years</source>
      <translation>{count} साल</translation>
    </message>
  </context>
  <context>
    <name>ScheduleScreen</name>
    <message>
      <source>Confirm</source>
      <translation>पुष्टि करें</translation>
    </message>
    <message>
      <source>Have you checked it against your national schedule? Recorded doses stay, and what is due is worked out again.</source>
      <translation>क्या आपने इसे राष्ट्रीय सारणी से मिला लिया है? दर्ज खुराकें रहेंगी, और देय खुराकें फिर से निकाली जाएँगी।</translation>
    </message>
    <message>
      <source>In use: {schedule}, confirmed by {name} on {date}.</source>
      <translation>लागू: {schedule}, {name} ने {date} को पुष्टि की।</translation>
    </message>
    <message>
      <source>Saved. Choose the same schedule at the other desks.</source>
      <translation>सहेजा गया। दूसरी डेस्कों पर भी यही सारणी चुनें।</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>टीकाकरण सारणी</translation>
    </message>
    <message>
      <source>Use this schedule</source>
      <translation>यह सारणी लागू करें</translation>
    </message>
    <message>
      <source>WHO's schedule is in use, and no supervisor has confirmed it yet.</source>
      <translation>WHO की सारणी लागू है, और किसी पर्यवेक्षक ने अभी इसकी पुष्टि नहीं की है।</translation>
    </message>
  </context>
  <context>
    <name>Screen</name>
    <message>
      <source>Back</source>
      <translation>वापस</translation>
    </message>
  </context>
  <context>
    <name>Search</name>
    <message>
      <source>Enrol a new child</source>
      <translation>नए बच्चे का पंजीकरण</translation>
    </message>
    <message>
      <source>Find by name or card</source>
      <translation>नाम या कार्ड से खोजें</translation>
    </message>
    <message>
      <source>Searching: {sites}</source>
      <translation>खोज का दायरा: {sites}</translation>
    </message>
  </context>
  <context>
    <name>SetUp</name>
    <message>
      <source>Account</source>
      <translation>खाता</translation>
    </message>
    <message>
      <source>Create the register</source>
      <translation>रजिस्टर बनाएँ</translation>
    </message>
    <message>
      <source>I have checked this against our national schedule</source>
      <translation>मैंने इसे हमारी राष्ट्रीय सारणी से मिला लिया है</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>रिकवरी कुंजी</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>टीकाकरण सारणी</translation>
    </message>
    <message>
      <source>Set up a new register</source>
      <translation>नया रजिस्टर बनाएँ</translation>
    </message>
  </context>
  <context>
    <name>Sheet</name>
    <message>
      <source>Cancel</source>
      <translation>रद्द करें</translation>
    </message>
  </context>
  <context>
    <name>Shell</name>
    <message>
      <source>Leave</source>
      <translation>छोड़ें</translation>
    </message>
    <message>
      <source>Leave without saving?</source>
      <translation>बिना सहेजे छोड़ें?</translation>
    </message>
    <message>
      <source>What you have entered here will be lost.</source>
      <translation>आपने यहाँ जो लिखा है वह खो जाएगा।</translation>
    </message>
  </context>
  <context>
    <name>Slots</name>
    <message>
      <source>Faint</source>
      <translation>हल्का</translation>
    </message>
    <message>
      <source>Good</source>
      <translation>अच्छा</translation>
    </message>
    <message>
      <source>Looking…</source>
      <translation>देखा जा रहा है…</translation>
    </message>
    <message>
      <source>Not taken</source>
      <translation>नहीं लिया</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>वैकल्पिक</translation>
    </message>
  </context>
  <context>
    <name>SourceBar</name>
    <message>
      <source>Camera</source>
      <translation>कैमरा</translation>
    </message>
    <message>
      <source>Choose a camera</source>
      <translation>कैमरा चुनें</translation>
    </message>
    <message>
      <source>Choose photos or a video</source>
      <translation>फ़ोटो या वीडियो चुनें</translation>
    </message>
    <message>
      <source>Drawn baby: {name}</source>
      <translation>बनावटी शिशु: {name}</translation>
    </message>
    <message>
      <source>Files…</source>
      <translation>फ़ाइलें…</translation>
    </message>
    <message>
      <source>From files</source>
      <translation>फ़ाइलों से</translation>
    </message>
    <message>
      <source>No camera is connected</source>
      <translation>कोई कैमरा नहीं जुड़ा है</translation>
    </message>
    <message>
      <source>not enrolled</source>
      <translation>पंजीकृत नहीं</translation>
    </message>
  </context>
  <context>
    <name>StatusLine</name>
    <message>
      <source>Changes since the last backup: {count}</source>
      <translation>पिछले बैकअप के बाद बदलाव: {count}</translation>
    </message>
    <message>
      <source>Children: {count}</source>
      <translation>बच्चे: {count}</translation>
    </message>
  </context>
  <context>
    <name>Steps</name>
    <message>
      <source>Next</source>
      <translation>आगे</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>पीछे</translation>
    </message>
  </context>
  <context>
    <name>StillHeld</name>
    <message>
      <source>Close</source>
      <translation>बंद करें</translation>
    </message>
    <message>
      <source>It is final once the keys are rotated, and old backups and exchange files are destroyed.</source>
      <translation>कुंजियाँ बदलने और पुराने बैकअप व आदान-प्रदान फ़ाइलें नष्ट करने के बाद ही यह अंतिम होता है।</translation>
    </message>
    <message>
      <source>No backup made from this stick holds the data.</source>
      <translation>इस पेन ड्राइव के किसी बैकअप में यह डेटा नहीं है।</translation>
    </message>
    <message>
      <source>Other desks erase theirs when they receive this desk's next exchange file.</source>
      <translation>इस डेस्क की अगली आदान-प्रदान फ़ाइल मिलने पर दूसरी डेस्कें अपनी प्रति मिटा देंगी।</translation>
    </message>
    <message>
      <source>These backups still hold the data:</source>
      <translation>इन बैकअप में यह डेटा अब भी है:</translation>
    </message>
  </context>
  <context>
    <name>SwapCheck</name>
    <message>
      <source>Band number: {band}</source>
      <translation>बैंड नंबर: {band}</translation>
    </message>
    <message>
      <source>Call a second person</source>
      <translation>दूसरे व्यक्ति को बुलाएँ</translation>
    </message>
    <message>
      <source>Cannot tell</source>
      <translation>कहा नहीं जा सकता</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>पुष्टि हुई</translation>
    </message>
    <message>
      <source>Do the carer and the band fit this record?</source>
      <translation>क्या अभिभावक और बैंड इस रिकॉर्ड से मेल खाते हैं?</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>पूरा करें</translation>
    </message>
    <message>
      <source>Give the second person's name.</source>
      <translation>दूसरे व्यक्ति का नाम लिखें।</translation>
    </message>
    <message>
      <source>Is this the same baby?</source>
      <translation>क्या यह वही शिशु है?</translation>
    </message>
    <message>
      <source>Log the check</source>
      <translation>जाँच दर्ज करें</translation>
    </message>
    <message>
      <source>Mismatch</source>
      <translation>मेल नहीं</translation>
    </message>
    <message>
      <source>No</source>
      <translation>नहीं</translation>
    </message>
    <message>
      <source>No other record matches this baby.</source>
      <translation>कोई दूसरा रिकॉर्ड इस शिशु से नहीं मिलता।</translation>
    </message>
    <message>
      <source>Say whether the carer and the band fit this record.</source>
      <translation>बताएँ कि अभिभावक और बैंड इस रिकॉर्ड से मेल खाते हैं या नहीं।</translation>
    </message>
    <message>
      <source>Second person's name</source>
      <translation>दूसरे व्यक्ति का नाम</translation>
    </message>
    <message>
      <source>Show another: {position}</source>
      <translation>एक और दिखाएँ: {position}</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>अदला-बदली जाँच</translation>
    </message>
    <message>
      <source>Swap check: whose baby should this be?</source>
      <translation>अदला-बदली जाँच: यह किसका शिशु होना चाहिए?</translation>
    </message>
    <message>
      <source>The baby may be</source>
      <translation>शिशु यह हो सकता है</translation>
    </message>
    <message>
      <source>The check has not confirmed both the baby and the carer. Decide together before handing over.</source>
      <translation>जाँच से शिशु और अभिभावक, दोनों की पुष्टि नहीं हुई। सौंपने से पहले मिलकर तय करें।</translation>
    </message>
    <message>
      <source>The swap check is logged.</source>
      <translation>अदला-बदली जाँच दर्ज हो गई।</translation>
    </message>
    <message>
      <source>This is neither a pass nor a mismatch. Go by the band and the carer.</source>
      <translation>यह न पुष्टि है, न बेमेल। बैंड और अभिभावक के आधार पर तय करें।</translation>
    </message>
    <message>
      <source>This is not the baby on this record. Keep the baby here, and call a second person.</source>
      <translation>यह इस रिकॉर्ड का शिशु नहीं है। शिशु को यहीं रखें और दूसरे व्यक्ति को बुलाएँ।</translation>
    </message>
    <message>
      <source>This is the baby on this record.</source>
      <translation>यह इसी रिकॉर्ड का शिशु है।</translation>
    </message>
    <message>
      <source>This record holds no fingers or eyes. Go by the band and the carer.</source>
      <translation>इस रिकॉर्ड में उंगलियाँ या आँखें नहीं हैं। बैंड और अभिभावक के आधार पर तय करें।</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>हाँ</translation>
    </message>
    <message>
      <source>the swap check</source>
      <translation>अदला-बदली जाँच</translation>
    </message>
  </context>
  <context>
    <name>TallyPane</name>
    <message>
      <source>All sites</source>
      <translation>सभी केंद्र</translation>
    </message>
    <message>
      <source>Children vaccinated</source>
      <translation>टीका पाने वाले बच्चे</translation>
    </message>
    <message>
      <source>Dose</source>
      <translation>खुराक</translation>
    </message>
    <message>
      <source>Doses given</source>
      <translation>दी गई खुराकें</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>पहले</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>बाद में</translation>
    </message>
    <message>
      <source>No doses were given.</source>
      <translation>कोई खुराक नहीं दी गई।</translation>
    </message>
    <message>
      <source>Not given: {reasons}</source>
      <translation>नहीं दी गईं: {reasons}</translation>
    </message>
    <message>
      <source>Other or
unknown</source>
      <translation>अन्य या
अज्ञात</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>छापें</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>कुल</translation>
    </message>
    <message>
      <source>{band} months</source>
      <translation>{band} महीने</translation>
    </message>
  </context>
  <context>
    <name>TimelineView</name>
    <message>
      <source>Due today</source>
      <translation>आज देय</translation>
    </message>
    <message>
      <source>No doses are recorded yet.</source>
      <translation>अभी कोई खुराक दर्ज नहीं है।</translation>
    </message>
    <message>
      <source>Overdue</source>
      <translation>छूटी हुई</translation>
    </message>
    <message>
      <source>Too old for</source>
      <translation>उम्र निकल गई</translation>
    </message>
  </context>
  <context>
    <name>Today</name>
    <message>
      <source>Ask how old the child is, to see what is due. An estimate will do.</source>
      <translation>देय खुराकें देखने के लिए बच्चे की उम्र पूछें। अंदाज़ा भी चलेगा।</translation>
    </message>
    <message>
      <source>Come back on</source>
      <translation>अगली तारीख़</translation>
    </message>
    <message>
      <source>Day/month/year</source>
      <translation>दिन/महीना/साल</translation>
    </message>
    <message>
      <source>Doses are recorded under this date. The computer's clock is not changed.</source>
      <translation>खुराकें इसी तारीख़ में दर्ज होंगी। कंप्यूटर की घड़ी नहीं बदलेगी।</translation>
    </message>
    <message>
      <source>Enter the age</source>
      <translation>उम्र लिखें</translation>
    </message>
    <message>
      <source>If it is not, type today's date</source>
      <translation>अगर नहीं, तो आज की तारीख़ लिखें</translation>
    </message>
    <message>
      <source>Is this today's date?</source>
      <translation>क्या यह आज की तारीख़ है?</translation>
    </message>
    <message>
      <source>Next child</source>
      <translation>अगला बच्चा</translation>
    </message>
    <message>
      <source>Next visit after these: {date}</source>
      <translation>इनके बाद अगली तारीख़: {date}</translation>
    </message>
    <message>
      <source>No doses are planned.</source>
      <translation>कोई खुराक तय नहीं है।</translation>
    </message>
    <message>
      <source>Nothing more is due today.</source>
      <translation>आज और कुछ देय नहीं है।</translation>
    </message>
    <message>
      <source>Save as given ({count})</source>
      <translation>दी गईं, सहेजें ({count})</translation>
    </message>
    <message>
      <source>Save as not given</source>
      <translation>नहीं दी गईं, सहेजें</translation>
    </message>
    <message>
      <source>The last record was made on {date}.</source>
      <translation>पिछला रिकॉर्ड {date} को बना था।</translation>
    </message>
    <message>
      <source>The schedule holds no further doses.</source>
      <translation>सारणी में आगे कोई खुराक नहीं है।</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>आज</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>वापस लें</translation>
    </message>
    <message>
      <source>Yes, this is today</source>
      <translation>हाँ, यही आज की तारीख़ है</translation>
    </message>
  </context>
  <context>
    <name>Welcome</name>
    <message>
      <source>Drawing the practice children…</source>
      <translation>अभ्यास के बच्चे बनाए जा रहे हैं…</translation>
    </message>
    <message>
      <source>For the first desk of a clinic or a programme. It takes two minutes.</source>
      <translation>किसी केंद्र या कार्यक्रम की पहली डेस्क के लिए। इसमें दो मिनट लगते हैं।</translation>
    </message>
    <message>
      <source>Forgotten passphrase</source>
      <translation>पासफ़्रेज़ भूल गए</translation>
    </message>
    <message>
      <source>Join a programme</source>
      <translation>कार्यक्रम से जुड़ें</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>पासफ़्रेज़</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>अभ्यास करें</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>बैकअप बहाल करें</translation>
    </message>
    <message>
      <source>Set up a new register</source>
      <translation>नया रजिस्टर बनाएँ</translation>
    </message>
    <message>
      <source>Sign in</source>
      <translation>साइन इन</translation>
    </message>
    <message>
      <source>There is no register here. If you expected one, check that this is the right stick.</source>
      <translation>यहाँ कोई रजिस्टर नहीं है। होना चाहिए था, तो देखें कि यह सही पेन ड्राइव है।</translation>
    </message>
    <message>
      <source>Try it on made-up children. No camera is needed, and nothing is kept.</source>
      <translation>काल्पनिक बच्चों पर आज़माएँ। कैमरे की ज़रूरत नहीं, और कुछ सहेजा नहीं जाता।</translation>
    </message>
    <message>
      <source>Welcome</source>
      <translation>स्वागत है</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>आपका नाम</translation>
    </message>
  </context>
  <context>
    <name>Withdrawal</name>
    <message>
      <source>Erase fingers and eyes</source>
      <translation>उंगली और आँख के पैटर्न मिटाएँ</translation>
    </message>
    <message>
      <source>Fingers and eyes are erased</source>
      <translation>उंगली और आँख के पैटर्न मिटा दिए गए</translation>
    </message>
    <message>
      <source>The child's fingers and eyes are erased for good. The name and the doses stay.</source>
      <translation>बच्चे की उंगलियों और आँखों के पैटर्न हमेशा के लिए मिट जाएँगे। नाम और खुराकें रहेंगी।</translation>
    </message>
    <message>
      <source>Who is asking?</source>
      <translation>कौन कह रहा है?</translation>
    </message>
    <message>
      <source>Withdraw consent</source>
      <translation>सहमति वापस लें</translation>
    </message>
  </context>
  <context>
    <name>WrongChild</name>
    <message>
      <source>Doses were saved that day. They stay until you move or undo them under Correct doses.</source>
      <translation>उस दिन खुराकें सहेजी गई थीं। “खुराकें सुधारें” में भेजने या वापस लेने तक वे रहेंगी।</translation>
    </message>
    <message>
      <source>Not this child?</source>
      <translation>यह बच्चा नहीं है?</translation>
    </message>
    <message>
      <source>The confirmation is undone.</source>
      <translation>पुष्टि वापस ली गई।</translation>
    </message>
    <message>
      <source>The confirmation of {date} is undone, and the fingers and eyes stored with it are erased.</source>
      <translation>{date} की पुष्टि वापस ली जाएगी, और उसके साथ दर्ज उंगली व आँख के पैटर्न मिट जाएँगे।</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>वापस लें</translation>
    </message>
  </context>
  <context>
    <name>app</name>
    <message>
      <source>Something went wrong. Check that your last step was saved, then carry on.</source>
      <translation>कुछ गड़बड़ हुई। देखें कि आपका पिछला क़दम सहेजा गया, फिर आगे बढ़ें।</translation>
    </message>
  </context>
  <context>
    <name>audit</name>
    <message>
      <source>accepted an invitation</source>
      <translation>आमंत्रण स्वीकार किया</translation>
    </message>
    <message>
      <source>added an operator</source>
      <translation>उपयोगकर्ता जोड़ा</translation>
    </message>
    <message>
      <source>confirmed the schedule</source>
      <translation>टीकाकरण सारणी की पुष्टि की</translation>
    </message>
    <message>
      <source>created the register</source>
      <translation>रजिस्टर बनाया</translation>
    </message>
    <message>
      <source>disabled an operator</source>
      <translation>उपयोगकर्ता को निष्क्रिय किया</translation>
    </message>
    <message>
      <source>exported</source>
      <translation>निर्यात किया</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>आयात किया</translation>
    </message>
    <message>
      <source>invited a desk</source>
      <translation>डेस्क को आमंत्रित किया</translation>
    </message>
    <message>
      <source>made a backup</source>
      <translation>बैकअप बनाया</translation>
    </message>
    <message>
      <source>printed the overdue list</source>
      <translation>छूटे बच्चों की सूची छापी</translation>
    </message>
    <message>
      <source>received an exchange file</source>
      <translation>आदान-प्रदान फ़ाइल प्राप्त की</translation>
    </message>
    <message>
      <source>renamed the site</source>
      <translation>केंद्र का नाम बदला</translation>
    </message>
    <message>
      <source>replaced the recovery key</source>
      <translation>रिकवरी कुंजी बदली</translation>
    </message>
    <message>
      <source>rotated the keys</source>
      <translation>कुंजियाँ बदलीं</translation>
    </message>
    <message>
      <source>sent an exchange file</source>
      <translation>आदान-प्रदान फ़ाइल भेजी</translation>
    </message>
    <message>
      <source>set a passphrase</source>
      <translation>पासफ़्रेज़ रखा</translation>
    </message>
    <message>
      <source>signed in</source>
      <translation>साइन इन किया</translation>
    </message>
    <message>
      <source>used the recovery key</source>
      <translation>रिकवरी कुंजी इस्तेमाल की</translation>
    </message>
  </context>
  <context>
    <name>banners</name>
    <message>
      <source>A twin.</source>
      <translation>जुड़वाँ बच्चा।</translation>
    </message>
    <message>
      <source>Check the baby</source>
      <translation>शिशु की जाँच करें</translation>
    </message>
    <message>
      <source>Child protection: a match is no proof of custody. Give out no address or phone.</source>
      <translation>बाल संरक्षण: मिलान अभिरक्षा का प्रमाण नहीं है। पता या फ़ोन किसी को न दें।</translation>
    </message>
    <message>
      <source>Choose</source>
      <translation>चुनें</translation>
    </message>
    <message>
      <source>Confirmed today by finger or eye.</source>
      <translation>आज उंगली या आँख से पुष्टि हुई।</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>सुधारें</translation>
    </message>
    <message>
      <source>Make sure which baby this is.</source>
      <translation>पक्का करें कि यह कौन-सा शिशु है।</translation>
    </message>
    <message>
      <source>No fingers or eyes are stored.</source>
      <translation>कोई उंगली या आँख दर्ज नहीं है।</translation>
    </message>
    <message>
      <source>Recorded as moved away, so on no overdue list.</source>
      <translation>कहीं और गया दर्ज है, इसलिए छूटे बच्चों की सूची में नहीं है।</translation>
    </message>
    <message>
      <source>Skipped last time: {reason}.</source>
      <translation>पिछली बार छोड़ा गया: {reason}।</translation>
    </message>
    <message>
      <source>Take them now</source>
      <translation>अभी लें</translation>
    </message>
    <message>
      <source>The baby checked today did not match this record.</source>
      <translation>आज जाँचा गया शिशु इस रिकॉर्ड से नहीं मिला।</translation>
    </message>
    <message>
      <source>This child is recorded as deceased. Check that this is the right record.</source>
      <translation>यह बच्चा मृत दर्ज है। जाँचें कि यह सही रिकॉर्ड है।</translation>
    </message>
    <message>
      <source>This child may have a second record with other doses. Ask a supervisor.</source>
      <translation>इस बच्चे का दूसरा रिकॉर्ड हो सकता है, जिसमें और खुराकें हों। पर्यवेक्षक से पूछें।</translation>
    </message>
    <message>
      <source>Twin of {names}.</source>
      <translation>{names} का जुड़वाँ।</translation>
    </message>
    <message>
      <source>Two desks disagree about this child's details.</source>
      <translation>इस बच्चे के विवरण पर दो डेस्कें असहमत हैं।</translation>
    </message>
  </context>
  <context>
    <name>candidate</name>
    <message>
      <source>A weak likeness only.</source>
      <translation>केवल हल्की समानता।</translation>
    </message>
    <message>
      <source>Matches: {positions}</source>
      <translation>मिलान: {positions}</translation>
    </message>
    <message>
      <source>One finger matches, but others do not. It may be an adult's.</source>
      <translation>एक उंगली मिलती है, बाक़ी नहीं। वह किसी वयस्क की हो सकती है।</translation>
    </message>
  </context>
  <context>
    <name>child</name>
    <message>
      <source>Card {number}</source>
      <translation>कार्ड {number}</translation>
    </message>
    <message>
      <source>Newborn</source>
      <translation>नवजात</translation>
    </message>
    <message>
      <source>{count} days</source>
      <translation>{count} दिन</translation>
    </message>
    <message>
      <source>{count} months</source>
      <translation>{count} महीने</translation>
    </message>
    <message>
      <source>{count} weeks</source>
      <translation>{count} हफ़्ते</translation>
    </message>
    <message>
      <source>{count} years</source>
      <translation>{count} साल</translation>
    </message>
  </context>
  <context>
    <name>documents</name>
    <message>
      <source>All sites in this register</source>
      <translation>इस रजिस्टर के सभी केंद्र</translation>
    </message>
    <message>
      <source>Born</source>
      <translation>जन्म</translation>
    </message>
    <message>
      <source>Born: {date}</source>
      <translation>जन्म: {date}</translation>
    </message>
    <message>
      <source>Boy</source>
      <translation>लड़का</translation>
    </message>
    <message>
      <source>Carer</source>
      <translation>अभिभावक</translation>
    </message>
    <message>
      <source>Carer refused</source>
      <translation>अभिभावक ने मना किया</translation>
    </message>
    <message>
      <source>Child</source>
      <translation>बच्चा</translation>
    </message>
    <message>
      <source>Child is ill</source>
      <translation>बच्चा बीमार है</translation>
    </message>
    <message>
      <source>Children</source>
      <translation>बच्चे</translation>
    </message>
    <message>
      <source>Children vaccinated: {children}. Doses given: {doses}.</source>
      <translation>टीका पाने वाले बच्चे: {children}। दी गई खुराकें: {doses}।</translation>
    </message>
    <message>
      <source>Come back on {date}</source>
      <translation>{date} को फिर आएँ</translation>
    </message>
    <message>
      <source>Contraindicated</source>
      <translation>चिकित्सकीय कारण से वर्जित</translation>
    </message>
    <message>
      <source>Coverage</source>
      <translation>कवरेज</translation>
    </message>
    <message>
      <source>Coverage and drop-out of infants, last 12 months</source>
      <translation>शिशुओं का कवरेज और ड्रॉप-आउट, पिछले 12 महीने</translation>
    </message>
    <message>
      <source>Daily tally</source>
      <translation>दैनिक गणना</translation>
    </message>
    <message>
      <source>Date unknown</source>
      <translation>तारीख़ पता नहीं</translation>
    </message>
    <message>
      <source>Dose</source>
      <translation>खुराक</translation>
    </message>
    <message>
      <source>Doses copied from a card, recalled or imported are not counted.</source>
      <translation>कार्ड से उतारी गई, याद से बताई गई या आयात की गई खुराकें नहीं गिनी जातीं।</translation>
    </message>
    <message>
      <source>Doses given, by age in months and sex</source>
      <translation>दी गई खुराकें, उम्र (महीने) और लिंग के अनुसार</translation>
    </message>
    <message>
      <source>Drop-out since {dose}</source>
      <translation>{dose} के बाद ड्रॉप-आउट</translation>
    </message>
    <message>
      <source>Due now: {doses}</source>
      <translation>अभी देय: {doses}</translation>
    </message>
    <message>
      <source>Due since</source>
      <translation>कब से देय</translation>
    </message>
    <message>
      <source>Due {date}</source>
      <translation>{date} को देय</translation>
    </message>
    <message>
      <source>Girl</source>
      <translation>लड़की</translation>
    </message>
    <message>
      <source>Given on</source>
      <translation>देने की तारीख़</translation>
    </message>
    <message>
      <source>Infants</source>
      <translation>शिशु</translation>
    </message>
    <message>
      <source>Infants, cumulative</source>
      <translation>शिशु, संचयी</translation>
    </message>
    <message>
      <source>Lot</source>
      <translation>बैच</translation>
    </message>
    <message>
      <source>Monthly report</source>
      <translation>मासिक रिपोर्ट</translation>
    </message>
    <message>
      <source>No place shown</source>
      <translation>स्थान नहीं दिखाया गया</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>नहीं दी गई</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>टिप्पणी</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>अन्य</translation>
    </message>
    <message>
      <source>Out of stock</source>
      <translation>स्टॉक नहीं है</translation>
    </message>
    <message>
      <source>Overdue children: {count}</source>
      <translation>छूटे हुए बच्चे: {count}</translation>
    </message>
    <message>
      <source>Overdue doses</source>
      <translation>छूटी हुई खुराकें</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>स्थान</translation>
    </message>
    <message>
      <source>Printed on {date} at {site}</source>
      <translation>{date} को {site} में छापा गया</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>कारण</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>लक्ष्य</translation>
    </message>
    <message>
      <source>Target: the {count} children registered as born in these months. It misses any who never came.</source>
      <translation>लक्ष्य: इन महीनों में जन्मे {count} पंजीकृत बच्चे। जो कभी नहीं आए, वे इसमें शामिल नहीं हैं।</translation>
    </message>
    <message>
      <source>Target: {count} infants a year.</source>
      <translation>लक्ष्य: हर साल {count} शिशु।</translation>
    </message>
    <message>
      <source>This list holds names. Keep it safe, and destroy it after use.</source>
      <translation>इस सूची में नाम हैं। इसे सुरक्षित रखें और काम के बाद नष्ट कर दें।</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>कुल</translation>
    </message>
    <message>
      <source>Vaccination card</source>
      <translation>टीकाकरण कार्ड</translation>
    </message>
    <message>
      <source>Vaccine</source>
      <translation>टीका</translation>
    </message>
    <message>
      <source>Vaccines</source>
      <translation>टीके</translation>
    </message>
    <message>
      <source>campaign</source>
      <translation>अभियान</translation>
    </message>
    <message>
      <source>carer's recall</source>
      <translation>अभिभावक की याद से</translation>
    </message>
    <message>
      <source>from a card</source>
      <translation>कार्ड से</translation>
    </message>
    <message>
      <source>from a register</source>
      <translation>रजिस्टर से</translation>
    </message>
    <message>
      <source>outside the schedule</source>
      <translation>सारणी से बाहर</translation>
    </message>
    <message>
      <source>too early, does not count</source>
      <translation>समय से पहले, नहीं गिनी जाएगी</translation>
    </message>
    <message>
      <source>{date} (estimated)</source>
      <translation>{date} (अनुमानित)</translation>
    </message>
  </context>
  <context>
    <name>doses</name>
    <message>
      <source>If it has not been given yet, wait. If it has, check the date and save what happened.</source>
      <translation>अगर अभी नहीं दी गई है, तो रुकें। दी जा चुकी है, तो तारीख़ जाँचें और जो हुआ वही सहेजें।</translation>
    </message>
    <message>
      <source>It was given: save it</source>
      <translation>दी जा चुकी है: सहेजें</translation>
    </message>
    <message>
      <source>This will not count</source>
      <translation>यह नहीं गिनी जाएगी</translation>
    </message>
  </context>
  <context>
    <name>hints</name>
    <message>
      <source>Hold still: the picture is blurred.</source>
      <translation>स्थिर रखें: तस्वीर धुंधली है।</translation>
    </message>
    <message>
      <source>It is too dark.</source>
      <translation>बहुत अंधेरा है।</translation>
    </message>
    <message>
      <source>Move back a little.</source>
      <translation>थोड़ा पीछे करें।</translation>
    </message>
    <message>
      <source>Move closer.</source>
      <translation>और पास लाएँ।</translation>
    </message>
    <message>
      <source>Move to the middle of the picture.</source>
      <translation>तस्वीर के बीच में लाएँ।</translation>
    </message>
    <message>
      <source>No fingertip is in the picture.</source>
      <translation>तस्वीर में उंगली का सिरा नहीं है।</translation>
    </message>
    <message>
      <source>No open eye is in the picture.</source>
      <translation>तस्वीर में खुली आँख नहीं है।</translation>
    </message>
    <message>
      <source>Show only the baby's fingertip.</source>
      <translation>केवल शिशु की उंगली का सिरा दिखाएँ।</translation>
    </message>
    <message>
      <source>The iris needs the near-infrared camera; this picture is in colour.</source>
      <translation>आइरिस के लिए नियर-इन्फ़्रारेड कैमरा चाहिए; यह तस्वीर रंगीन है।</translation>
    </message>
    <message>
      <source>There is glare: shade or tilt the camera.</source>
      <translation>चमक पड़ रही है: छाया करें या कैमरा झुकाएँ।</translation>
    </message>
    <message>
      <source>Wait until the eye opens wider.</source>
      <translation>आँख और खुलने तक रुकें।</translation>
    </message>
    <message>
      <source>Wipe the finger.</source>
      <translation>उंगली पोंछें।</translation>
    </message>
  </context>
  <context>
    <name>labels</name>
    <message>
      <source>Baby of {carer}</source>
      <translation>{carer} का शिशु</translation>
    </message>
    <message>
      <source>Boy of {carer}</source>
      <translation>{carer} का बेटा</translation>
    </message>
    <message>
      <source>Girl of {carer}</source>
      <translation>{carer} की बेटी</translation>
    </message>
    <message>
      <source>Unnamed baby</source>
      <translation>बिना नाम का शिशु</translation>
    </message>
    <message>
      <source>Unnamed boy</source>
      <translation>बिना नाम का लड़का</translation>
    </message>
    <message>
      <source>Unnamed girl</source>
      <translation>बिना नाम की लड़की</translation>
    </message>
  </context>
  <context>
    <name>office</name>
    <message>
      <source>Band number</source>
      <translation>बैंड नंबर</translation>
    </message>
    <message>
      <source>Birth order</source>
      <translation>जन्म क्रम</translation>
    </message>
    <message>
      <source>Card</source>
      <translation>कार्ड</translation>
    </message>
    <message>
      <source>Carers</source>
      <translation>अभिभावक</translation>
    </message>
    <message>
      <source>Child protection</source>
      <translation>बाल संरक्षण</translation>
    </message>
    <message>
      <source>Child's name</source>
      <translation>बच्चे का नाम</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>पुष्टि हुई</translation>
    </message>
    <message>
      <source>Consent</source>
      <translation>सहमति</translation>
    </message>
    <message>
      <source>Date is an estimate</source>
      <translation>तारीख़ अनुमानित है</translation>
    </message>
    <message>
      <source>Date of birth</source>
      <translation>जन्मतिथि</translation>
    </message>
    <message>
      <source>Deceased</source>
      <translation>मृत</translation>
    </message>
    <message>
      <source>Details changed</source>
      <translation>विवरण बदला</translation>
    </message>
    <message>
      <source>Enrolled</source>
      <translation>पंजीकरण</translation>
    </message>
    <message>
      <source>Erased</source>
      <translation>मिटाया गया</translation>
    </message>
    <message>
      <source>Finger or eye stored</source>
      <translation>उंगली या आँख दर्ज</translation>
    </message>
    <message>
      <source>Fingers and eyes skipped</source>
      <translation>उंगलियाँ और आँखें छोड़ी गईं</translation>
    </message>
    <message>
      <source>Fingers and eyes: {biometrics}. Sharing: {sharing}.</source>
      <translation>उंगलियाँ और आँखें: {biometrics}। साझा करना: {sharing}।</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>छिपा हुआ</translation>
    </message>
    <message>
      <source>Identity confirmed</source>
      <translation>पहचान की पुष्टि</translation>
    </message>
    <message>
      <source>Inconclusive</source>
      <translation>अनिर्णीत</translation>
    </message>
    <message>
      <source>Linked to another record</source>
      <translation>दूसरे रिकॉर्ड से जोड़ा गया</translation>
    </message>
    <message>
      <source>Lives here</source>
      <translation>यहीं रहते हैं</translation>
    </message>
    <message>
      <source>Lot {lot}</source>
      <translation>बैच {lot}</translation>
    </message>
    <message>
      <source>Marked as not a duplicate</source>
      <translation>दोहराव नहीं माना गया</translation>
    </message>
    <message>
      <source>Mismatch</source>
      <translation>मेल नहीं</translation>
    </message>
    <message>
      <source>Moved away</source>
      <translation>कहीं और चले गए</translation>
    </message>
    <message>
      <source>No</source>
      <translation>नहीं</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>टिप्पणी</translation>
    </message>
    <message>
      <source>Operator</source>
      <translation>उपयोगकर्ता</translation>
    </message>
    <message>
      <source>Other names</source>
      <translation>अन्य नाम</translation>
    </message>
    <message>
      <source>Queued as a possible duplicate</source>
      <translation>संभावित दोहराव की सूची में</translation>
    </message>
    <message>
      <source>Recorded as a twin</source>
      <translation>जुड़वाँ दर्ज</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>लिंग</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>केंद्र</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>स्थिति</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>अदला-बदली जाँच</translation>
    </message>
    <message>
      <source>Time of birth</source>
      <translation>जन्म का समय</translation>
    </message>
    <message>
      <source>Undone</source>
      <translation>वापस लिया गया</translation>
    </message>
    <message>
      <source>Village or block</source>
      <translation>गाँव या ब्लॉक</translation>
    </message>
    <message>
      <source>What</source>
      <translation>क्या</translation>
    </message>
    <message>
      <source>When</source>
      <translation>कब</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>हाँ</translation>
    </message>
    <message>
      <source>by card</source>
      <translation>कार्ड से</translation>
    </message>
    <message>
      <source>by details</source>
      <translation>विवरण से</translation>
    </message>
    <message>
      <source>by finger or eye</source>
      <translation>उंगली या आँख से</translation>
    </message>
    <message>
      <source>moved to another child</source>
      <translation>दूसरे बच्चे में भेजा गया</translation>
    </message>
    <message>
      <source>replaced by a newer capture</source>
      <translation>नए पैटर्न से बदला गया</translation>
    </message>
  </context>
  <context>
    <name>positions</name>
    <message>
      <source>Left eye</source>
      <translation>बाईं आँख</translation>
    </message>
    <message>
      <source>Left index finger</source>
      <translation>बाईं तर्जनी</translation>
    </message>
    <message>
      <source>Left thumb</source>
      <translation>बायाँ अंगूठा</translation>
    </message>
    <message>
      <source>Right eye</source>
      <translation>दाईं आँख</translation>
    </message>
    <message>
      <source>Right index finger</source>
      <translation>दाईं तर्जनी</translation>
    </message>
    <message>
      <source>Right thumb</source>
      <translation>दायाँ अंगूठा</translation>
    </message>
    <message>
      <source>{position} is left out. {problem}</source>
      <translation>छोड़ा गया: {position}। {problem}</translation>
    </message>
  </context>
  <context>
    <name>problems</name>
    <message>
      <source>The same finger or eye was captured twice.</source>
      <translation>एक ही उंगली या आँख दो बार ली गई।</translation>
    </message>
    <message>
      <source>This does not match the good sample on this child's record; if that one is wrong, remove it first.</source>
      <translation>यह इस बच्चे के रिकॉर्ड के अच्छे नमूने से नहीं मिलता; वह गलत हो तो पहले उसे हटाएँ।</translation>
    </message>
    <message>
      <source>This is already on another child's record; it may be an adult's.</source>
      <translation>यह पहले से दूसरे बच्चे के रिकॉर्ड में है; यह किसी वयस्क का हो सकता है।</translation>
    </message>
    <message>
      <source>This is the twin's: the same baby was captured twice.</source>
      <translation>यह जुड़वाँ का है: एक ही शिशु दो बार लिया गया।</translation>
    </message>
  </context>
  <context>
    <name>rail</name>
    <message>
      <source>Backup</source>
      <translation>बैकअप</translation>
    </message>
    <message>
      <source>Cameras</source>
      <translation>कैमरे</translation>
    </message>
    <message>
      <source>Close the day</source>
      <translation>दिन पूरा करें</translation>
    </message>
    <message>
      <source>Enrol</source>
      <translation>पंजीकरण</translation>
    </message>
    <message>
      <source>Exchange</source>
      <translation>आदान-प्रदान</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>खोजें</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>होम</translation>
    </message>
    <message>
      <source>Name or card</source>
      <translation>नाम या कार्ड</translation>
    </message>
    <message>
      <source>Office</source>
      <translation>कार्यालय</translation>
    </message>
    <message>
      <source>Reports</source>
      <translation>रिपोर्ट</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>अदला-बदली जाँच</translation>
    </message>
  </context>
  <context>
    <name>refusals</name>
    <message>
      <source>A child can have at most {limit} carers and as many other names.</source>
      <translation>एक बच्चे के अधिकतम {limit} अभिभावक और उतने ही अन्य नाम हो सकते हैं।</translation>
    </message>
    <message>
      <source>A dose cannot be dated before the child's birth; check both dates.</source>
      <translation>खुराक की तारीख़ जन्म से पहले की नहीं हो सकती; दोनों तारीख़ें जाँचें।</translation>
    </message>
    <message>
      <source>A dose cannot be dated in the future.</source>
      <translation>खुराक की तारीख़ भविष्य की नहीं हो सकती।</translation>
    </message>
    <message>
      <source>A dose given here needs its date.</source>
      <translation>यहाँ दी गई खुराक की तारीख़ ज़रूरी है।</translation>
    </message>
    <message>
      <source>A line list can be at most {limit} MB; split it.</source>
      <translation>लाइन लिस्ट अधिकतम {limit} MB की हो सकती है; इसे बाँटें।</translation>
    </message>
    <message>
      <source>A line list can have at most {limit} rows; split it.</source>
      <translation>लाइन लिस्ट में अधिकतम {limit} पंक्तियाँ हो सकती हैं; इसे बाँटें।</translation>
    </message>
    <message>
      <source>A mapping file is for the DHIS2 format only.</source>
      <translation>मैपिंग फ़ाइल केवल DHIS2 फ़ॉर्मैट के लिए है।</translation>
    </message>
    <message>
      <source>A name or note can be at most {limit} characters long.</source>
      <translation>नाम या टिप्पणी में अधिकतम {limit} अक्षर हो सकते हैं।</translation>
    </message>
    <message>
      <source>A recorded dose is dated before that date of birth; undo the dose first if it is wrong.</source>
      <translation>एक दर्ज खुराक इस जन्मतिथि से पहले की है; वह गलत हो तो पहले उसे वापस लें।</translation>
    </message>
    <message>
      <source>A row needs an id, or two of name, date of birth and carer.</source>
      <translation>पंक्ति में आईडी, या नाम, जन्मतिथि और अभिभावक में से दो होने चाहिए।</translation>
    </message>
    <message>
      <source>A schedule can be based on who or india, not on {name}.</source>
      <translation>सारणी who या india पर आधारित हो सकती है, {name} पर नहीं।</translation>
    </message>
    <message>
      <source>A sheet reaches as far as cell {cell}; delete the stray cells, or split it.</source>
      <translation>एक शीट सेल {cell} तक फैली है; फ़ालतू सेल हटाएँ या उसे बाँट दें।</translation>
    </message>
    <message>
      <source>A vaccine cannot be both given and not given.</source>
      <translation>एक टीका एक साथ दिया गया और नहीं दिया गया नहीं हो सकता।</translation>
    </message>
    <message>
      <source>Another program is using this register; close it first.</source>
      <translation>कोई दूसरा प्रोग्राम यह रजिस्टर इस्तेमाल कर रहा है; पहले उसे बंद करें।</translation>
    </message>
    <message>
      <source>Check the schedule, then tick the box.</source>
      <translation>सारणी जाँचें, फिर बॉक्स पर निशान लगाएँ।</translation>
    </message>
    <message>
      <source>Choose the file first.</source>
      <translation>पहले फ़ाइल चुनें।</translation>
    </message>
    <message>
      <source>Choose the vaccine.</source>
      <translation>टीका चुनें।</translation>
    </message>
    <message>
      <source>Fingers and eyes are stored only with the carer's recorded consent.</source>
      <translation>उंगलियों और आँखों के पैटर्न केवल अभिभावक की दर्ज सहमति से रखे जाते हैं।</translation>
    </message>
    <message>
      <source>First say whether this is the same child.</source>
      <translation>पहले बताएँ कि यह वही बच्चा है या नहीं।</translation>
    </message>
    <message>
      <source>In row {row} the day and the month could be either way round; give the date order.</source>
      <translation>पंक्ति {row} में दिन और महीना स्पष्ट नहीं हैं; तारीख़ का क्रम बताएँ।</translation>
    </message>
    <message>
      <source>Line {line} has a quotation mark out of place, or is not CSV.</source>
      <translation>पंक्ति {line} में उद्धरण चिह्न गलत जगह है, या यह CSV नहीं है।</translation>
    </message>
    <message>
      <source>Names are never left unencrypted on the register's stick; choose another drive.</source>
      <translation>रजिस्टर की पेन ड्राइव पर नाम कभी बिना एन्क्रिप्शन नहीं रखे जाते; दूसरी ड्राइव चुनें।</translation>
    </message>
    <message>
      <source>No camera is plugged in; cards and names still work.</source>
      <translation>कोई कैमरा नहीं लगा है; कार्ड और नाम फिर भी काम करते हैं।</translation>
    </message>
    <message>
      <source>No header row was found; the list needs column titles such as name, born, sex and carer.</source>
      <translation>शीर्षक पंक्ति नहीं मिली; सूची में name, born, sex और carer जैसे कॉलम शीर्षक चाहिए।</translation>
    </message>
    <message>
      <source>Only a supervisor can do this.</source>
      <translation>यह केवल पर्यवेक्षक कर सकते हैं।</translation>
    </message>
    <message>
      <source>Part of the register is damaged; a check will say what is still readable.</source>
      <translation>रजिस्टर का कुछ हिस्सा ख़राब है; जाँच से पता चलेगा कि क्या पढ़ा जा सकता है।</translation>
    </message>
    <message>
      <source>Practice children are never saved or sent to another desk.</source>
      <translation>अभ्यास के बच्चे न कभी सहेजे जाते हैं, न दूसरी डेस्क को भेजे जाते हैं।</translation>
    </message>
    <message>
      <source>Recognition does not work on this computer; use cards and names, and report it.</source>
      <translation>इस कंप्यूटर पर पहचान काम नहीं करती; कार्ड और नाम इस्तेमाल करें, और इसकी सूचना दें।</translation>
    </message>
    <message>
      <source>Record both answers. If nobody can be asked, choose No.</source>
      <translation>दोनों जवाब दर्ज करें। किसी से पूछा न जा सके तो “नहीं” चुनें।</translation>
    </message>
    <message>
      <source>Series {series} expires before its doses can be given.</source>
      <translation>शृंखला {series} की अवधि उसकी खुराकें दिए जाने से पहले ख़त्म हो जाती है।</translation>
    </message>
    <message>
      <source>Series {series} must follow an earlier series of the same antigen.</source>
      <translation>शृंखला {series} उसी एंटीजन की किसी पिछली शृंखला के बाद आनी चाहिए।</translation>
    </message>
    <message>
      <source>Series {series} must list its catch-up plans from youngest to oldest.</source>
      <translation>शृंखला {series} की कैच-अप योजनाएँ छोटी से बड़ी उम्र के क्रम में होनी चाहिए।</translation>
    </message>
    <message>
      <source>Series {series} offers {vaccine}, which is not a known vaccine against {antigen}.</source>
      <translation>शृंखला {series} में {vaccine} है, जो {antigen} का ज्ञात टीका नहीं है।</translation>
    </message>
    <message>
      <source>That cannot be today's date.</source>
      <translation>यह आज की तारीख़ नहीं हो सकती।</translation>
    </message>
    <message>
      <source>That date of birth is over {years} years ago; check its year and calendar.</source>
      <translation>यह जन्मतिथि {years} साल से पुरानी है; साल और कैलेंडर जाँचें।</translation>
    </message>
    <message>
      <source>That dose is already recorded without that lot number; undo it first to change the lot.</source>
      <translation>यह खुराक इस बैच नंबर के बिना पहले से दर्ज है; बैच बदलने के लिए पहले उसे वापस लें।</translation>
    </message>
    <message>
      <source>That dose is not on this child's record.</source>
      <translation>यह खुराक इस बच्चे के रिकॉर्ड में नहीं है।</translation>
    </message>
    <message>
      <source>That file is too large to be a schedule.</source>
      <translation>यह फ़ाइल सारणी होने के लिए बहुत बड़ी है।</translation>
    </message>
    <message>
      <source>That is not a date; write it like 2026-03-25 or 25 March 2026.</source>
      <translation>यह तारीख़ नहीं है; ऐसे लिखें: 2026-03-25 या 25 मार्च 2026।</translation>
    </message>
    <message>
      <source>That is not a month; write it like 2026-03 or March 2026.</source>
      <translation>यह महीना नहीं है; ऐसे लिखें: 2026-03 या मार्च 2026।</translation>
    </message>
    <message>
      <source>That is not a time of day; write it like 14:30.</source>
      <translation>यह समय नहीं है; ऐसे लिखें: 14:30।</translation>
    </message>
    <message>
      <source>That is not the key that was shown; look at it again and correct your paper.</source>
      <translation>यह दिखाई गई कुंजी नहीं है; उसे फिर देखें और अपना काग़ज़ सुधारें।</translation>
    </message>
    <message>
      <source>That is not this register's recovery key.</source>
      <translation>यह इस रजिस्टर की रिकवरी कुंजी नहीं है।</translation>
    </message>
    <message>
      <source>That month has not begun.</source>
      <translation>यह महीना अभी शुरू नहीं हुआ।</translation>
    </message>
    <message>
      <source>That name is kept for registers; choose another.</source>
      <translation>यह नाम रजिस्टरों के लिए आरक्षित है; दूसरा चुनें।</translation>
    </message>
    <message>
      <source>That passphrase is too easy to guess; use four unrelated words.</source>
      <translation>इस पासफ़्रेज़ का अंदाज़ा लगाना बहुत आसान है; चार असंबंधित शब्द चुनें।</translation>
    </message>
    <message>
      <source>That record is not linked to another.</source>
      <translation>यह रिकॉर्ड किसी दूसरे से जुड़ा नहीं है।</translation>
    </message>
    <message>
      <source>That sample is not on this child's record.</source>
      <translation>यह नमूना इस बच्चे के रिकॉर्ड में नहीं है।</translation>
    </message>
    <message>
      <source>That vaccine is unknown; choose from {names}.</source>
      <translation>यह टीका अज्ञात है; इनमें से चुनें: {names}।</translation>
    </message>
    <message>
      <source>That visit is not on this child's record.</source>
      <translation>यह मुलाक़ात इस बच्चे के रिकॉर्ड में नहीं है।</translation>
    </message>
    <message>
      <source>The backup did not read back whole, and was not kept; check the register and the stick.</source>
      <translation>बैकअप पूरा पढ़ा नहीं जा सका, इसलिए रखा नहीं गया; रजिस्टर और पेन ड्राइव जाँचें।</translation>
    </message>
    <message>
      <source>The birth order must be from 1 to {limit}.</source>
      <translation>जन्म क्रम 1 से {limit} के बीच होना चाहिए।</translation>
    </message>
    <message>
      <source>The code does not open this invitation: it is mistyped, or the file is damaged.</source>
      <translation>इस कोड से यह आमंत्रण नहीं खुलता: कोड गलत लिखा है या फ़ाइल ख़राब है।</translation>
    </message>
    <message>
      <source>The computer's date, {today}, looks wrong.</source>
      <translation>कंप्यूटर की तारीख़, {today}, गलत लगती है।</translation>
    </message>
    <message>
      <source>The date of birth is in the future.</source>
      <translation>जन्मतिथि भविष्य की है।</translation>
    </message>
    <message>
      <source>The day and the month could be either way round; write it like 2026-03-25 or 25 March 2026.</source>
      <translation>दिन और महीना स्पष्ट नहीं हैं; ऐसे लिखें: 2026-03-25 या 25 मार्च 2026।</translation>
    </message>
    <message>
      <source>The document's file name must end in .pdf.</source>
      <translation>दस्तावेज़ की फ़ाइल का नाम .pdf पर ख़त्म होना चाहिए।</translation>
    </message>
    <message>
      <source>The dose is already on that child's record.</source>
      <translation>यह खुराक उस बच्चे के रिकॉर्ड में पहले से है।</translation>
    </message>
    <message>
      <source>The file's encoding is not {name}; save it as CSV UTF-8, or give its encoding, such as cp1252.</source>
      <translation>फ़ाइल की एन्कोडिंग {name} नहीं है; इसे CSV UTF-8 में सहेजें, या इसकी एन्कोडिंग बताएँ, जैसे cp1252।</translation>
    </message>
    <message>
      <source>The folder {folder} cannot be made: {reason}.</source>
      <translation>फ़ोल्डर {folder} नहीं बन सका: {reason}।</translation>
    </message>
    <message>
      <source>The last supervisor cannot be disabled.</source>
      <translation>आख़िरी पर्यवेक्षक को निष्क्रिय नहीं किया जा सकता।</translation>
    </message>
    <message>
      <source>The list has a column of vaccines, but none titled date for the day that each was given.</source>
      <translation>सूची में टीकों का कॉलम है, पर देने के दिन के लिए date शीर्षक वाला कॉलम नहीं।</translation>
    </message>
    <message>
      <source>The mapping has a mistake (ids are 11 letters and digits): {cause}.</source>
      <translation>मैपिंग में गलती है (आईडी 11 अक्षरों और अंकों की होती है): {cause}।</translation>
    </message>
    <message>
      <source>The mapping must name the data element for the vaccine.</source>
      <translation>मैपिंग में टीके का डेटा एलिमेंट होना ज़रूरी है।</translation>
    </message>
    <message>
      <source>The name or the passphrase is wrong.</source>
      <translation>नाम या पासफ़्रेज़ गलत है।</translation>
    </message>
    <message>
      <source>The printer did not take the document.</source>
      <translation>प्रिंटर ने दस्तावेज़ नहीं लिया।</translation>
    </message>
    <message>
      <source>The register cannot be reached, so this was not saved; put the same stick back in.</source>
      <translation>रजिस्टर नहीं मिल रहा, इसलिए यह सहेजा नहीं गया; वही पेन ड्राइव फिर लगाएँ।</translation>
    </message>
    <message>
      <source>The register has reached FAT32's 4 GiB, so this was not saved; move it to an exFAT stick.</source>
      <translation>रजिस्टर FAT32 की 4 GiB सीमा तक पहुँच गया, इसलिए यह सहेजा नहीं गया; इसे exFAT पेन ड्राइव पर ले जाएँ।</translation>
    </message>
    <message>
      <source>The register is closed.</source>
      <translation>रजिस्टर बंद है।</translation>
    </message>
    <message>
      <source>The register is damaged; call a supervisor, and keep every backup.</source>
      <translation>रजिस्टर ख़राब है; पर्यवेक्षक को बुलाएँ और हर बैकअप सँभालकर रखें।</translation>
    </message>
    <message>
      <source>The register is nearing FAT32's limit of 4 GiB; move it to a stick formatted as exFAT.</source>
      <translation>रजिस्टर FAT32 की 4 GiB सीमा के पास है; इसे exFAT फ़ॉर्मैट वाली पेन ड्राइव पर ले जाएँ।</translation>
    </message>
    <message>
      <source>The row has more cells than the header; a separator inside a cell needs quotation marks.</source>
      <translation>पंक्ति में शीर्षक से ज़्यादा सेल हैं; सेल के भीतर विभाजक हो तो उद्धरण चिह्न चाहिए।</translation>
    </message>
    <message>
      <source>The schedule defines {name} twice.</source>
      <translation>सारणी में {name} दो बार परिभाषित है।</translation>
    </message>
    <message>
      <source>The schedule has a mistake (times look like 15d, 6w, 9m, 5y): {cause}.</source>
      <translation>सारणी में गलती है (अवधि ऐसे लिखें: 15d, 6w, 9m, 5y): {cause}।</translation>
    </message>
    <message>
      <source>The schedule has no series of doses.</source>
      <translation>सारणी में खुराकों की कोई शृंखला नहीं है।</translation>
    </message>
    <message>
      <source>The schedule is not a TOML file in UTF-8: {cause}.</source>
      <translation>सारणी UTF-8 वाली TOML फ़ाइल नहीं है: {cause}।</translation>
    </message>
    <message>
      <source>The schedule leaves out {name}, which is not one of its series.</source>
      <translation>सारणी {name} को छोड़ती है, जो उसकी शृंखला नहीं है।</translation>
    </message>
    <message>
      <source>The sex must be written as female or male, or F or M.</source>
      <translation>लिंग female या male, या F या M लिखा होना चाहिए।</translation>
    </message>
    <message>
      <source>The site and the operator each need a name.</source>
      <translation>केंद्र और उपयोगकर्ता, दोनों का नाम ज़रूरी है।</translation>
    </message>
    <message>
      <source>The stick is full, so this was not saved; make room on it and try again.</source>
      <translation>पेन ड्राइव भरी है, इसलिए यह सहेजा नहीं गया; जगह बनाकर फिर कोशिश करें।</translation>
    </message>
    <message>
      <source>The stick is nearly full; make room on it.</source>
      <translation>पेन ड्राइव लगभग भर गई है; उसमें जगह बनाएँ।</translation>
    </message>
    <message>
      <source>The stick is read-only or failing, so this was not saved; check its lock switch and try again.</source>
      <translation>पेन ड्राइव केवल पढ़ने योग्य है या ख़राब हो रही है, इसलिए यह सहेजा नहीं गया; उसका लॉक स्विच देखकर फिर कोशिश करें।</translation>
    </message>
    <message>
      <source>The stick is read-only, so nothing can be saved; check its lock switch.</source>
      <translation>पेन ड्राइव केवल पढ़ने योग्य है, इसलिए कुछ सहेजा नहीं जा सकता; उसका लॉक स्विच देखें।</translation>
    </message>
    <message>
      <source>The two passphrases differ; type them again.</source>
      <translation>दोनों पासफ़्रेज़ अलग हैं; उन्हें फिर लिखें।</translation>
    </message>
    <message>
      <source>The value under {column} cannot be read; dates look like 2026-03-25.</source>
      <translation>{column} का मान पढ़ा नहीं जा सका; तारीख़ ऐसे लिखें: 2026-03-25।</translation>
    </message>
    <message>
      <source>The workbook is damaged or has a password; open it and save a plain copy.</source>
      <translation>वर्कबुक ख़राब है या उस पर पासवर्ड है; उसे खोलकर सादी प्रति सहेजें।</translation>
    </message>
    <message>
      <source>There is already a register in {folder}, and it is never overwritten.</source>
      <translation>{folder} में पहले से रजिस्टर है, और उसे कभी बदला नहीं जाता।</translation>
    </message>
    <message>
      <source>There is already an operator of that name.</source>
      <translation>इस नाम का उपयोगकर्ता पहले से है।</translation>
    </message>
    <message>
      <source>There is no encoding called {name}.</source>
      <translation>{name} नाम की कोई एन्कोडिंग नहीं है।</translation>
    </message>
    <message>
      <source>There is no file {file}.</source>
      <translation>{file} नाम की कोई फ़ाइल नहीं है।</translation>
    </message>
    <message>
      <source>There is no operator of that name.</source>
      <translation>इस नाम का कोई उपयोगकर्ता नहीं है।</translation>
    </message>
    <message>
      <source>There is no recent backup; changes not backed up: {count}.</source>
      <translation>हाल का कोई बैकअप नहीं है; बिना बैकअप के बदलाव: {count}।</translation>
    </message>
    <message>
      <source>There is no register in {folder}.</source>
      <translation>{folder} में कोई रजिस्टर नहीं है।</translation>
    </message>
    <message>
      <source>There is no schedule {name}; choose who, india or a TOML file.</source>
      <translation>{name} नाम की कोई सारणी नहीं है; who, india या कोई TOML फ़ाइल चुनें।</translation>
    </message>
    <message>
      <source>There is no such child in this register.</source>
      <translation>यह बच्चा इस रजिस्टर में नहीं है।</translation>
    </message>
    <message>
      <source>These are already one record.</source>
      <translation>ये पहले से एक ही रिकॉर्ड हैं।</translation>
    </message>
    <message>
      <source>These two are recorded as twins, and twins are never merged.</source>
      <translation>ये दोनों जुड़वाँ दर्ज हैं, और जुड़वाँ कभी मिलाए नहीं जाते।</translation>
    </message>
    <message>
      <source>This child is recorded as deceased; check that this is the right record.</source>
      <translation>यह बच्चा मृत दर्ज है; जाँचें कि यह सही रिकॉर्ड है।</translation>
    </message>
    <message>
      <source>This child was erased from the register, and is not brought back.</source>
      <translation>इस बच्चे का रिकॉर्ड मिटाया जा चुका है और वापस नहीं लाया जाता।</translation>
    </message>
    <message>
      <source>This invitation is older than this desk's programme key; ask for a new one.</source>
      <translation>यह आमंत्रण इस डेस्क की कार्यक्रम कुंजी से पुराना है; नया माँगें।</translation>
    </message>
    <message>
      <source>This is not the register as it was left, so this was not saved; sign in again.</source>
      <translation>रजिस्टर वैसा नहीं है जैसा छोड़ा गया था, इसलिए यह सहेजा नहीं गया; फिर साइन इन करें।</translation>
    </message>
    <message>
      <source>This register has several operators; give your name.</source>
      <translation>इस रजिस्टर के कई उपयोगकर्ता हैं; अपना नाम लिखें।</translation>
    </message>
    <message>
      <source>This register was written by a newer kiosk, or is damaged; upgrade the program first.</source>
      <translation>यह रजिस्टर नए संस्करण से बना है या ख़राब है; पहले प्रोग्राम अपडेट करें।</translation>
    </message>
    <message>
      <source>Those samples are already on that child's record.</source>
      <translation>ये नमूने उस बच्चे के रिकॉर्ड में पहले से हैं।</translation>
    </message>
    <message>
      <source>Two children share that card number; search for it, and choose by name.</source>
      <translation>दो बच्चों का कार्ड नंबर यही है; इसे खोजें और नाम से चुनें।</translation>
    </message>
    <message>
      <source>Two doses of one vaccine cannot have the same date.</source>
      <translation>एक टीके की दो खुराकों की तारीख़ एक नहीं हो सकती।</translation>
    </message>
    <message>
      <source>Write the recovery key down, then type it back.</source>
      <translation>रिकवरी कुंजी लिख लें, फिर उसे यहाँ टाइप करें।</translation>
    </message>
    <message>
      <source>You cannot disable yourself; ask another supervisor.</source>
      <translation>आप ख़ुद को निष्क्रिय नहीं कर सकते; दूसरे पर्यवेक्षक से कहें।</translation>
    </message>
    <message>
      <source>{file} already exists and is something else; choose another name.</source>
      <translation>{file} पहले से है और उसमें कुछ और है; दूसरा नाम चुनें।</translation>
    </message>
    <message>
      <source>{file} cannot be read: {reason}.</source>
      <translation>{file} पढ़ी नहीं जा सकी: {reason}।</translation>
    </message>
    <message>
      <source>{file} is damaged or incomplete; ask for it to be sent again.</source>
      <translation>{file} ख़राब या अधूरी है; दोबारा मँगवाएँ।</translation>
    </message>
    <message>
      <source>{file} is damaged, or has over {limit} megapixels.</source>
      <translation>{file} ख़राब है या {limit} मेगापिक्सेल से बड़ी है।</translation>
    </message>
    <message>
      <source>{file} is damaged, so nothing was restored; try an earlier backup.</source>
      <translation>{file} ख़राब है, इसलिए कुछ बहाल नहीं हुआ; पुराना बैकअप आज़माएँ।</translation>
    </message>
    <message>
      <source>{file} is empty, or is not a file.</source>
      <translation>{file} ख़ाली है या फ़ाइल नहीं है।</translation>
    </message>
    <message>
      <source>{file} is from a newer kiosk, or is damaged; upgrade the program first.</source>
      <translation>{file} नए संस्करण की है या ख़राब है; पहले प्रोग्राम अपडेट करें।</translation>
    </message>
    <message>
      <source>{file} is from a newer kiosk; upgrade the program first.</source>
      <translation>{file} नए संस्करण की है; पहले प्रोग्राम अपडेट करें।</translation>
    </message>
    <message>
      <source>{file} is from another programme; the desks must first join by invitation.</source>
      <translation>{file} दूसरे कार्यक्रम की है; डेस्कों को पहले आमंत्रण से जुड़ना होगा।</translation>
    </message>
    <message>
      <source>{file} is larger than {limit} MB.</source>
      <translation>{file} {limit} MB से बड़ी है।</translation>
    </message>
    <message>
      <source>{file} is missing or damaged; copy the program to the stick again.</source>
      <translation>{file} ग़ायब या ख़राब है; प्रोग्राम को पेन ड्राइव पर फिर कॉपी करें।</translation>
    </message>
    <message>
      <source>{file} is not a file.</source>
      <translation>{file} फ़ाइल नहीं है।</translation>
    </message>
    <message>
      <source>{file} is not a mapping file.</source>
      <translation>{file} मैपिंग फ़ाइल नहीं है।</translation>
    </message>
    <message>
      <source>{file} is not a picture that can be read; use JPEG, PNG, TIFF or BMP.</source>
      <translation>{file} पढ़ने योग्य तस्वीर नहीं है; JPEG, PNG, TIFF या BMP इस्तेमाल करें।</translation>
    </message>
    <message>
      <source>{file} is not a video that can be played.</source>
      <translation>{file} चलने योग्य वीडियो नहीं है।</translation>
    </message>
    <message>
      <source>{file} is not the right kind of file, or is damaged.</source>
      <translation>{file} सही प्रकार की फ़ाइल नहीं है या ख़राब है।</translation>
    </message>
    <message>
      <source>{file} uses a newer programme key; ask that desk for an invitation.</source>
      <translation>{file} में नई कार्यक्रम कुंजी है; उस डेस्क से आमंत्रण माँगें।</translation>
    </message>
    <message>
      <source>{file} uses a retired programme key; invite that desk again.</source>
      <translation>{file} में पुरानी कार्यक्रम कुंजी है; उस डेस्क को फिर आमंत्रित करें।</translation>
    </message>
    <message>
      <source>{file} was not saved: {reason}.</source>
      <translation>{file} सहेजी नहीं गई: {reason}।</translation>
    </message>
    <message>
      <source>{file} was not saved; check that its stick has room.</source>
      <translation>{file} सहेजी नहीं गई; देखें कि उसकी पेन ड्राइव में जगह है।</translation>
    </message>
  </context>
  <context>
    <name>sites</name>
    <message>
      <source>and {count} more</source>
      <translation>और {count} अन्य</translation>
    </message>
    <message>
      <source>{site} (to {date})</source>
      <translation>{site} ({date} तक)</translation>
    </message>
    <message>
      <source>{site} only</source>
      <translation>केवल {site}</translation>
    </message>
  </context>
  <context>
    <name>skips</name>
    <message>
      <source>An injury or a dressing</source>
      <translation>चोट या पट्टी</translation>
    </message>
    <message>
      <source>No time today</source>
      <translation>आज समय नहीं</translation>
    </message>
    <message>
      <source>The baby is unsettled</source>
      <translation>शिशु बेचैन है</translation>
    </message>
    <message>
      <source>The camera is not working</source>
      <translation>कैमरा काम नहीं कर रहा</translation>
    </message>
    <message>
      <source>The carer said no</source>
      <translation>अभिभावक ने मना किया</translation>
    </message>
    <message>
      <source>The prints are too faint</source>
      <translation>उंगलियों की रेखाएँ बहुत हल्की हैं</translation>
    </message>
  </context>
</TS>

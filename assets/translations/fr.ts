<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>Accepting</name>
    <message>
      <source>Accept</source>
      <translation>Accepter</translation>
    </message>
    <message>
      <source>Accept an invitation</source>
      <translation>Accepter une invitation</translation>
    </message>
    <message>
      <source>Invitation code</source>
      <translation>Code d’invitation</translation>
    </message>
    <message>
      <source>This desk now has the programme's key.</source>
      <translation>Ce poste a maintenant la clé du programme.</translation>
    </message>
    <message>
      <source>This desk's children stay, and its next exchange file takes them to the inviting programme.</source>
      <translation>Les enfants de ce poste restent ici, et son prochain fichier d’échange les transmettra au programme qui invite.</translation>
    </message>
  </context>
  <context>
    <name>AddCaptures</name>
    <message>
      <source>Saved.</source>
      <translation>Enregistré.</translation>
    </message>
    <message>
      <source>these fingers and eyes</source>
      <translation>ces doigts et ces yeux</translation>
    </message>
  </context>
  <context>
    <name>Audit</name>
    <message>
      <source>Audit trail</source>
      <translation>Journal d’audit</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>Avant</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Après</translation>
    </message>
  </context>
  <context>
    <name>BackupCard</name>
    <message>
      <source>Back up now</source>
      <translation>Sauvegarder</translation>
    </message>
    <message>
      <source>Back up to a second stick, and keep the two apart.</source>
      <translation>Sauvegardez sur une seconde clé USB, et rangez les deux séparément.</translation>
    </message>
    <message>
      <source>Backing up, and reading it back…</source>
      <translation>Sauvegarde et relecture…</translation>
    </message>
    <message>
      <source>Changes since the last backup: {count}</source>
      <translation>Modifications depuis la dernière sauvegarde : {count}</translation>
    </message>
    <message>
      <source>Everything is backed up</source>
      <translation>Tout est sauvegardé</translation>
    </message>
    <message>
      <source>It is on the same drive as the register, and would be lost with it: copy it to another.</source>
      <translation>Il est sur le même disque que le registre et serait perdu avec lui : copiez-le sur un autre.</translation>
    </message>
    <message>
      <source>Last backup: {date}</source>
      <translation>Dernière sauvegarde : {date}</translation>
    </message>
    <message>
      <source>No backup has been made from this stick.</source>
      <translation>Aucune sauvegarde n’a été faite depuis cette clé USB.</translation>
    </message>
    <message>
      <source>{file} is saved, and was read back whole.</source>
      <translation>{file} est enregistré et a été relu en entier.</translation>
    </message>
  </context>
  <context>
    <name>Backups</name>
    <message>
      <source>Backup</source>
      <translation>Sauvegarde</translation>
    </message>
    <message>
      <source>Check the register</source>
      <translation>Vérifier le registre</translation>
    </message>
    <message>
      <source>Children</source>
      <translation>Enfants</translation>
    </message>
    <message>
      <source>Children read back whole: {count}</source>
      <translation>Enfants relus en entier : {count}</translation>
    </message>
    <message>
      <source>Children who cannot be read: {count}</source>
      <translation>Enfants illisibles : {count}</translation>
    </message>
    <message>
      <source>Children whose doses can be read but not changed: {count}</source>
      <translation>Enfants dont les doses sont lisibles mais non modifiables : {count}</translation>
    </message>
    <message>
      <source>Children whose fingers and eyes are lost: {count}</source>
      <translation>Enfants dont les doigts et les yeux sont perdus : {count}</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Date</translation>
    </message>
    <message>
      <source>Exchange</source>
      <translation>Échange</translation>
    </message>
    <message>
      <source>File name</source>
      <translation>Nom du fichier</translation>
    </message>
    <message>
      <source>No backup has been made from this stick.</source>
      <translation>Aucune sauvegarde n’a été faite depuis cette clé USB.</translation>
    </message>
    <message>
      <source>No damage was found.</source>
      <translation>Aucun dommage constaté.</translation>
    </message>
    <message>
      <source>Practice children are never saved or sent to another desk.</source>
      <translation>Les enfants d’entraînement ne sont jamais enregistrés ni envoyés à un autre poste.</translation>
    </message>
    <message>
      <source>Reading every record…</source>
      <translation>Lecture de tous les dossiers…</translation>
    </message>
    <message>
      <source>Send an exchange file now: it holds every whole child. Restore the last backup on a new stick, and receive that file there.</source>
      <translation>Envoyez maintenant un fichier d’échange : il contient tous les dossiers intacts. Restaurez la dernière sauvegarde sur une nouvelle clé USB, et recevez-y ce fichier.</translation>
    </message>
    <message>
      <source>The register is damaged</source>
      <translation>Le registre est endommagé</translation>
    </message>
    <message>
      <source>The register's file itself is damaged.</source>
      <translation>Le fichier même du registre est endommagé.</translation>
    </message>
    <message>
      <source>To restore a backup, start the kiosk from a new stick and choose it on the first screen.</source>
      <translation>Pour restaurer une sauvegarde, lancez le kiosque depuis une nouvelle clé USB et choisissez-la sur le premier écran.</translation>
    </message>
  </context>
  <context>
    <name>Biometrics</name>
    <message>
      <source>Add fingers or eyes</source>
      <translation>Ajouter doigts ou yeux</translation>
    </message>
    <message>
      <source>Change sharing</source>
      <translation>Modifier le partage</translation>
    </message>
    <message>
      <source>Choose a line if it belongs to another child.</source>
      <translation>Choisissez une ligne si elle appartient à un autre enfant.</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Date</translation>
    </message>
    <message>
      <source>Fingers, eyes and consent</source>
      <translation>Doigts, yeux et consentement</translation>
    </message>
    <message>
      <source>Identity confirmed</source>
      <translation>Identité confirmée</translation>
    </message>
    <message>
      <source>If this was taken from another child, move it there or remove it.</source>
      <translation>Si ceci a été pris sur un autre enfant, déplacez-le vers lui ou supprimez-le.</translation>
    </message>
    <message>
      <source>Move to another child</source>
      <translation>Déplacer vers un autre enfant</translation>
    </message>
    <message>
      <source>No fingers or eyes are stored.</source>
      <translation>Aucun doigt ni œil n’est enregistré.</translation>
    </message>
    <message>
      <source>No return visits yet.</source>
      <translation>Pas encore de visite de retour.</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Supprimer</translation>
    </message>
    <message>
      <source>Removed.</source>
      <translation>Supprimé.</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Enregistré.</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>Site</translation>
    </message>
    <message>
      <source>Stored</source>
      <translation>Enregistré</translation>
    </message>
    <message>
      <source>The carer has not been asked yet.</source>
      <translation>L’accompagnant n’a pas encore été interrogé.</translation>
    </message>
    <message>
      <source>Who is answering?</source>
      <translation>Qui répond ?</translation>
    </message>
    <message>
      <source>Withdraw consent</source>
      <translation>Retirer le consentement</translation>
    </message>
  </context>
  <context>
    <name>Busy</name>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>One moment…</source>
      <translation>Un instant…</translation>
    </message>
  </context>
  <context>
    <name>CameraPanel</name>
    <message>
      <source>Eyes need a near-infrared camera. Plug it in and choose it below.</source>
      <translation>Les yeux demandent une caméra proche infrarouge. Branchez-la et choisissez-la ci-dessous.</translation>
    </message>
    <message>
      <source>Good: hold it there.</source>
      <translation>Bien : ne bougez plus.</translation>
    </message>
    <message>
      <source>Quality</source>
      <translation>Qualité</translation>
    </message>
    <message>
      <source>Starting the camera…</source>
      <translation>Démarrage de la caméra…</translation>
    </message>
    <message>
      <source>Take now (space)</source>
      <translation>Prendre (espace)</translation>
    </message>
    <message>
      <source>Taken: {position}</source>
      <translation>Pris : {position}</translation>
    </message>
    <message>
      <source>That one is already taken: show the next.</source>
      <translation>Celui-ci est déjà pris : montrez le suivant.</translation>
    </message>
    <message>
      <source>The camera has stopped. Check its cable, and close other programs.</source>
      <translation>La caméra s’est arrêtée. Vérifiez son câble et fermez les autres programmes.</translation>
    </message>
    <message>
      <source>The camera is not connected. Plug it in, or use files.</source>
      <translation>La caméra n’est pas branchée. Branchez-la ou utilisez des fichiers.</translation>
    </message>
    <message>
      <source>There are no more pictures in those files.</source>
      <translation>Il n’y a plus d’images dans ces fichiers.</translation>
    </message>
    <message>
      <source>This camera's picture may be too coarse for a baby's ridges.</source>
      <translation>L’image de cette caméra est peut-être trop grossière pour les crêtes d’un bébé.</translation>
    </message>
  </context>
  <context>
    <name>Cameras</name>
    <message>
      <source>Any camera</source>
      <translation>N’importe quelle caméra</translation>
    </message>
    <message>
      <source>Camera</source>
      <translation>Caméra</translation>
    </message>
    <message>
      <source>Cameras</source>
      <translation>Caméras</translation>
    </message>
    <message>
      <source>Exposure</source>
      <translation>Exposition</translation>
    </message>
    <message>
      <source>Eyes</source>
      <translation>Yeux</translation>
    </message>
    <message>
      <source>Fine enough for a newborn: about {measured} pixels, and {needed} are needed.</source>
      <translation>Assez fin pour un nouveau-né : environ {measured} pixels, et il en faut {needed}.</translation>
    </message>
    <message>
      <source>Fingers and cards</source>
      <translation>Doigts et cartes</translation>
    </message>
    <message>
      <source>Flip the picture (if writing reads backwards)</source>
      <translation>Retourner l’image (si le texte est à l’envers)</translation>
    </message>
    <message>
      <source>Focus</source>
      <translation>Mise au point</translation>
    </message>
    <message>
      <source>Hold your own fingertip where the baby's will be.</source>
      <translation>Placez le bout de votre doigt là où sera celui du bébé.</translation>
    </message>
    <message>
      <source>Look again</source>
      <translation>Chercher à nouveau</translation>
    </message>
    <message>
      <source>Look into the camera yourself. Use only a lamp that is certified eye-safe (IEC 62471).</source>
      <translation>Regardez vous-même la caméra. N’utilisez qu’une lampe certifiée sans danger pour les yeux (IEC 62471).</translation>
    </message>
    <message>
      <source>No camera is connected</source>
      <translation>Aucune caméra branchée</translation>
    </message>
    <message>
      <source>No eye camera</source>
      <translation>Pas de caméra pour les yeux</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Enregistré.</translation>
    </message>
    <message>
      <source>Starting the camera…</source>
      <translation>Démarrage de la caméra…</translation>
    </message>
    <message>
      <source>Test the optics</source>
      <translation>Tester l’optique</translation>
    </message>
    <message>
      <source>The camera has stopped. Check its cable, and close other programs.</source>
      <translation>La caméra s’est arrêtée. Vérifiez son câble et fermez les autres programmes.</translation>
    </message>
    <message>
      <source>Too coarse for a newborn: about {measured} pixels, and {needed} are needed. Use a macro lens.</source>
      <translation>Trop grossier pour un nouveau-né : environ {measured} pixels, et il en faut {needed}. Utilisez un objectif macro.</translation>
    </message>
    <message>
      <source>{camera} (not connected)</source>
      <translation>{camera} (non branchée)</translation>
    </message>
  </context>
  <context>
    <name>Candidate</name>
    <message>
      <source>A match is not proof of custody. Call the child protection focal point.</source>
      <translation>Une correspondance ne prouve pas la garde. Appelez le référent de la protection de l’enfance.</translation>
    </message>
    <message>
      <source>Ask the carer for her own name and the child's before you look.</source>
      <translation>Demandez à l’accompagnant son nom et celui de l’enfant avant de regarder.</translation>
    </message>
    <message>
      <source>Show the names</source>
      <translation>Afficher les noms</translation>
    </message>
  </context>
  <context>
    <name>CaptureStep</name>
    <message>
      <source>All taken. Tap one to take it again.</source>
      <translation>Tout est pris. Touchez-en un pour le reprendre.</translation>
    </message>
    <message>
      <source>Skip fingers and eyes…</source>
      <translation>Passer doigts et yeux…</translation>
    </message>
    <message>
      <source>Take an eye only while it is open by itself. Never hold an eyelid.</source>
      <translation>Ne prenez un œil que s’il est ouvert de lui-même. Ne tenez jamais une paupière.</translation>
    </message>
    <message>
      <source>The record is saved without them, and the next visit brings a reminder.</source>
      <translation>Le dossier est enregistré sans eux, avec un rappel à la prochaine visite.</translation>
    </message>
    <message>
      <source>Try another finger, or go on: what you have is enough to save.</source>
      <translation>Essayez un autre doigt, ou continuez : ce que vous avez suffit.</translation>
    </message>
    <message>
      <source>Try another finger, or skip: care does not wait for this.</source>
      <translation>Essayez un autre doigt, ou passez : les soins n’attendent pas.</translation>
    </message>
    <message>
      <source>Why are fingers and eyes skipped?</source>
      <translation>Pourquoi passer les doigts et les yeux ?</translation>
    </message>
  </context>
  <context>
    <name>Capturing</name>
    <message>
      <source>Checking that this child is not enrolled already…</source>
      <translation>Vérification que cet enfant n’est pas déjà inscrit…</translation>
    </message>
    <message>
      <source>Consent</source>
      <translation>Consentement</translation>
    </message>
    <message>
      <source>Fingers and eyes</source>
      <translation>Doigts et yeux</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Vérifier</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>This child was enrolled already.</source>
      <translation>Cet enfant était déjà inscrit.</translation>
    </message>
  </context>
  <context>
    <name>CardRow</name>
    <message>
      <source>Date of {dose}</source>
      <translation>Date de {dose}</translation>
    </message>
  </context>
  <context>
    <name>ChildChip</name>
    <message>
      <source>Child</source>
      <translation>Enfant</translation>
    </message>
    <message>
      <source>Child protection</source>
      <translation>Protection de l’enfance</translation>
    </message>
    <message>
      <source>Deceased</source>
      <translation>Décédé</translation>
    </message>
    <message>
      <source>Enrolled at {site}</source>
      <translation>Inscrit à {site}</translation>
    </message>
    <message>
      <source>Moved away</source>
      <translation>A déménagé</translation>
    </message>
    <message>
      <source>Twin</source>
      <translation>Jumeau</translation>
    </message>
  </context>
  <context>
    <name>ChildScreen</name>
    <message>
      <source>Move</source>
      <translation>Déplacer</translation>
    </message>
    <message>
      <source>Move it to this child?</source>
      <translation>Déplacer vers cet enfant ?</translation>
    </message>
    <message>
      <source>Moved to {name}.</source>
      <translation>Déplacé vers {name}.</translation>
    </message>
    <message>
      <source>Whose is it?</source>
      <translation>À quel enfant est-ce ?</translation>
    </message>
  </context>
  <context>
    <name>CloseDay</name>
    <message>
      <source>All your work is saved. Once this window has closed, it is safe to remove the stick.</source>
      <translation>Tout votre travail est enregistré. Une fois cette fenêtre fermée, vous pouvez retirer la clé USB sans risque.</translation>
    </message>
    <message>
      <source>Children vaccinated</source>
      <translation>Enfants vaccinés</translation>
    </message>
    <message>
      <source>Close the day</source>
      <translation>Fin de journée</translation>
    </message>
    <message>
      <source>Close the kiosk</source>
      <translation>Fermer le kiosque</translation>
    </message>
    <message>
      <source>Close without a backup</source>
      <translation>Fermer sans sauvegarde</translation>
    </message>
    <message>
      <source>Doses given</source>
      <translation>Doses administrées</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>Non administré</translation>
    </message>
    <message>
      <source>Practice children are forgotten when the kiosk closes.</source>
      <translation>Les enfants d’entraînement sont oubliés à la fermeture du kiosque.</translation>
    </message>
    <message>
      <source>Print the tally</source>
      <translation>Imprimer le pointage</translation>
    </message>
  </context>
  <context>
    <name>Conflict</name>
    <message>
      <source>Choose one answer for each detail.</source>
      <translation>Choisissez une réponse pour chaque information.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Enregistré.</translation>
    </message>
    <message>
      <source>Two desks changed the same detail. Ask the carer, and choose.</source>
      <translation>Deux postes ont modifié la même information. Demandez à l’accompagnant, puis choisissez.</translation>
    </message>
    <message>
      <source>Which is right?</source>
      <translation>Laquelle est juste ?</translation>
    </message>
  </context>
  <context>
    <name>Conflicts</name>
    <message>
      <source>Card</source>
      <translation>Carte</translation>
    </message>
    <message>
      <source>Child</source>
      <translation>Enfant</translation>
    </message>
    <message>
      <source>Conflicting edits</source>
      <translation>Modifications en conflit</translation>
    </message>
    <message>
      <source>In doubt</source>
      <translation>En question</translation>
    </message>
    <message>
      <source>Reading every record…</source>
      <translation>Lecture de tous les dossiers…</translation>
    </message>
    <message>
      <source>The desks agree about every child.</source>
      <translation>Les postes sont d’accord sur tous les enfants.</translation>
    </message>
    <message>
      <source>Until someone chooses, every desk shows the same one of the two values.</source>
      <translation>Tant que personne n’a choisi, tous les postes affichent la même des deux valeurs.</translation>
    </message>
  </context>
  <context>
    <name>ConsentStep</name>
    <message>
      <source>May we give the name and vaccinations to the health authority?</source>
      <translation>Pouvons-nous transmettre le nom et les vaccins aux autorités de santé ?</translation>
    </message>
    <message>
      <source>May we keep the finger and eye patterns?</source>
      <translation>Pouvons-nous garder les dessins des doigts et des yeux ?</translation>
    </message>
    <message>
      <source>Mother, aunt…</source>
      <translation>Mère, tante…</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Non</translation>
    </message>
    <message>
      <source>Read this aloud</source>
      <translation>Lisez ceci à voix haute</translation>
    </message>
    <message>
      <source>Relationship</source>
      <translation>Lien de parenté</translation>
    </message>
    <message>
      <source>The carer's language</source>
      <translation>Langue de l’accompagnant</translation>
    </message>
    <message>
      <source>Who answered</source>
      <translation>Qui a répondu</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Oui</translation>
    </message>
  </context>
  <context>
    <name>CorrectDetails</name>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Correct details</source>
      <translation>Corriger les informations</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Enregistré.</translation>
    </message>
    <message>
      <source>Two desks disagree about this child. Saving keeps what is shown here.</source>
      <translation>Deux postes sont en désaccord sur cet enfant. Enregistrer garde ce qui est affiché ici.</translation>
    </message>
  </context>
  <context>
    <name>CorrectDoses</name>
    <message>
      <source>Choose the line that is wrong.</source>
      <translation>Choisissez la ligne erronée.</translation>
    </message>
    <message>
      <source>Correct doses</source>
      <translation>Corriger des doses</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Date</translation>
    </message>
    <message>
      <source>Dose</source>
      <translation>Dose</translation>
    </message>
    <message>
      <source>Lot number</source>
      <translation>Numéro de lot</translation>
    </message>
    <message>
      <source>Move to another child</source>
      <translation>Déplacer vers un autre enfant</translation>
    </message>
    <message>
      <source>No doses are recorded yet.</source>
      <translation>Aucune dose enregistrée pour l’instant.</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>Non administré</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Remarques</translation>
    </message>
    <message>
      <source>Reason for undoing it (optional)</source>
      <translation>Motif du retrait (facultatif)</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>Site</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Défaire</translation>
    </message>
    <message>
      <source>Undone. The audit trail keeps both steps.</source>
      <translation>Défait. Le journal d’audit garde les deux étapes.</translation>
    </message>
  </context>
  <context>
    <name>DayField</name>
    <message>
      <source>Day/month/year</source>
      <translation>Jour/mois/année</translation>
    </message>
    <message>
      <source>Not a date</source>
      <translation>Date invalide</translation>
    </message>
  </context>
  <context>
    <name>DayPane</name>
    <message>
      <source>Counting…</source>
      <translation>Calcul en cours…</translation>
    </message>
  </context>
  <context>
    <name>DetailsForm</name>
    <message>
      <source>Add another carer</source>
      <translation>Autre accompagnant</translation>
    </message>
    <message>
      <source>Band number</source>
      <translation>Numéro de bracelet</translation>
    </message>
    <message>
      <source>Birth order</source>
      <translation>Rang de naissance</translation>
    </message>
    <message>
      <source>Born today</source>
      <translation>Né aujourd’hui</translation>
    </message>
    <message>
      <source>Carer's name</source>
      <translation>Nom de l’accompagnant</translation>
    </message>
    <message>
      <source>Child's name</source>
      <translation>Nom de l’enfant</translation>
    </message>
    <message>
      <source>Date of birth</source>
      <translation>Date de naissance</translation>
    </message>
    <message>
      <source>Day/month/year, or an age: 6 weeks</source>
      <translation>Jour/mois/année, ou un âge : 6 semaines</translation>
    </message>
    <message>
      <source>Deceased</source>
      <translation>Décédé</translation>
    </message>
    <message>
      <source>Leave empty if not yet named</source>
      <translation>Laissez vide s’il n’a pas encore de nom</translation>
    </message>
    <message>
      <source>Lives here</source>
      <translation>Habite ici</translation>
    </message>
    <message>
      <source>Mother, aunt…</source>
      <translation>Mère, tante…</translation>
    </message>
    <message>
      <source>Moved away</source>
      <translation>A déménagé</translation>
    </message>
    <message>
      <source>Not a twin</source>
      <translation>Pas un jumeau</translation>
    </message>
    <message>
      <source>Other names</source>
      <translation>Autres noms</translation>
    </message>
    <message>
      <source>Phone</source>
      <translation>Téléphone</translation>
    </message>
    <message>
      <source>Referred to child protection: hide the place and phones</source>
      <translation>Signalé à la protection de l’enfance : masquer le lieu et les téléphones</translation>
    </message>
    <message>
      <source>Relationship</source>
      <translation>Lien de parenté</translation>
    </message>
    <message>
      <source>Separate them with ;</source>
      <translation>Séparez-les par ;</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>Sexe</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Statut</translation>
    </message>
    <message>
      <source>Time of birth</source>
      <translation>Heure de naissance</translation>
    </message>
    <message>
      <source>Twin {order}</source>
      <translation>Jumeau {order}</translation>
    </message>
    <message>
      <source>Village or block</source>
      <translation>Village ou bloc</translation>
    </message>
  </context>
  <context>
    <name>Dial</name>
    <message>
      <source>Automatic</source>
      <translation>Automatique</translation>
    </message>
  </context>
  <context>
    <name>DueRow</name>
    <message>
      <source>Lot number</source>
      <translation>Numéro de lot</translation>
    </message>
    <message>
      <source>Lot of {dose}</source>
      <translation>Lot de {dose}</translation>
    </message>
    <message>
      <source>Overdue</source>
      <translation>En retard</translation>
    </message>
    <message>
      <source>Why not?</source>
      <translation>Pourquoi ?</translation>
    </message>
    <message>
      <source>Why {dose} is not given</source>
      <translation>Pourquoi {dose} n’est pas administré</translation>
    </message>
  </context>
  <context>
    <name>Duplicates</name>
    <message>
      <source>Decide later</source>
      <translation>Décider plus tard</translation>
    </message>
    <message>
      <source>Doses</source>
      <translation>Doses</translation>
    </message>
    <message>
      <source>Enrolled</source>
      <translation>Inscription</translation>
    </message>
    <message>
      <source>Fingers and eyes cannot tell. Go by the details.</source>
      <translation>Les doigts et les yeux ne permettent pas de trancher. Fiez-vous aux informations.</translation>
    </message>
    <message>
      <source>Linked as {name}. Both cards work.</source>
      <translation>Reliés sous le nom {name}. Les deux cartes fonctionnent.</translation>
    </message>
    <message>
      <source>Marked as two children.</source>
      <translation>Marqués comme deux enfants.</translation>
    </message>
    <message>
      <source>Match: {positions}.</source>
      <translation>Correspondance : {positions}.</translation>
    </message>
    <message>
      <source>No match: {positions}.</source>
      <translation>Pas de correspondance : {positions}.</translation>
    </message>
    <message>
      <source>No pairs are waiting.</source>
      <translation>Aucune paire en attente.</translation>
    </message>
    <message>
      <source>One child: keep these details</source>
      <translation>Un seul enfant : garder cette fiche</translation>
    </message>
    <message>
      <source>Pair {number} of {count}</source>
      <translation>Paire {number} sur {count}</translation>
    </message>
    <message>
      <source>Possible duplicates</source>
      <translation>Doublons possibles</translation>
    </message>
    <message>
      <source>Reading the queue…</source>
      <translation>Lecture de la file d’attente…</translation>
    </message>
    <message>
      <source>Two different children</source>
      <translation>Deux enfants différents</translation>
    </message>
    <message>
      <source>Undo the last answer</source>
      <translation>Défaire la dernière réponse</translation>
    </message>
    <message>
      <source>Undone. The pair is back in the queue.</source>
      <translation>Défait. La paire est de nouveau en attente.</translation>
    </message>
  </context>
  <context>
    <name>Enrol</name>
    <message>
      <source>Details</source>
      <translation>Informations</translation>
    </message>
    <message>
      <source>Enrol a child</source>
      <translation>Inscrire un enfant</translation>
    </message>
    <message>
      <source>Enrolled and saved.</source>
      <translation>Inscrit et enregistré.</translation>
    </message>
    <message>
      <source>Save and add a twin</source>
      <translation>Enregistrer et ajouter un jumeau</translation>
    </message>
    <message>
      <source>Twin of {name}</source>
      <translation>Jumeau de {name}</translation>
    </message>
    <message>
      <source>enrolling this child</source>
      <translation>l’inscription de cet enfant</translation>
    </message>
  </context>
  <context>
    <name>EntryPage</name>
    <message>
      <source>Find a baby's vaccinations by finger or eye, even when the card is lost.</source>
      <translation>Retrouvez les vaccins d’un bébé par le doigt ou l’œil, même si la carte est perdue.</translation>
    </message>
    <message>
      <source>Version {number}</source>
      <translation>Version {number}</translation>
    </message>
    <message>
      <source>Works without a network. Records stay encrypted on this stick.</source>
      <translation>Fonctionne sans réseau. Les dossiers restent chiffrés sur cette clé USB.</translation>
    </message>
  </context>
  <context>
    <name>Erasure</name>
    <message>
      <source>Erase for good</source>
      <translation>Effacer définitivement</translation>
    </message>
    <message>
      <source>Erase this child</source>
      <translation>Effacer cet enfant</translation>
    </message>
    <message>
      <source>That is not this child's card number.</source>
      <translation>Ce n’est pas le numéro de carte de cet enfant.</translation>
    </message>
    <message>
      <source>The child is erased</source>
      <translation>Le dossier de l’enfant est effacé</translation>
    </message>
    <message>
      <source>The whole record goes for good, with every dose. Print the card first if the family wants it.</source>
      <translation>Tout le dossier disparaît définitivement, avec toutes les doses. Imprimez d’abord la carte si la famille la veut.</translation>
    </message>
    <message>
      <source>Type the card number to confirm</source>
      <translation>Saisissez le numéro de carte pour confirmer</translation>
    </message>
  </context>
  <context>
    <name>Exchange</name>
    <message>
      <source>Accept an invitation</source>
      <translation>Accepter une invitation</translation>
    </message>
    <message>
      <source>Children with conflicting edits: {count}</source>
      <translation>Enfants avec des modifications en conflit : {count}</translation>
    </message>
    <message>
      <source>Continue</source>
      <translation>Continuer</translation>
    </message>
    <message>
      <source>Days behind</source>
      <translation>Jours de retard</translation>
    </message>
    <message>
      <source>Every child</source>
      <translation>Tous les enfants</translation>
    </message>
    <message>
      <source>Every child is always safe. The smaller files suit desks that exchange daily.</source>
      <translation>« Tous les enfants » convient toujours. Les fichiers plus petits conviennent aux postes qui échangent chaque jour.</translation>
    </message>
    <message>
      <source>Exchange with other desks</source>
      <translation>Échange avec les autres postes</translation>
    </message>
    <message>
      <source>Invite a desk</source>
      <translation>Inviter un poste</translation>
    </message>
    <message>
      <source>Known up to</source>
      <translation>Connu jusqu’au</translation>
    </message>
    <message>
      <source>Left out because their records are damaged: {count}.</source>
      <translation>Omis car leur dossier est endommagé : {count}.</translation>
    </message>
    <message>
      <source>Looking for duplicates while you work. Children left to search: {count}</source>
      <translation>Recherche des doublons pendant que vous travaillez. Enfants restants : {count}</translation>
    </message>
    <message>
      <source>Merge another desk's file, in any order</source>
      <translation>Fusionner le fichier d’un autre poste, dans n’importe quel ordre</translation>
    </message>
    <message>
      <source>Merging…</source>
      <translation>Fusion en cours…</translation>
    </message>
    <message>
      <source>Once for each desk, and after rotating the keys</source>
      <translation>Une fois par poste, et après le renouvellement des clés</translation>
    </message>
    <message>
      <source>Only changes of the last 7 days</source>
      <translation>Seulement les modifications des 7 derniers jours</translation>
    </message>
    <message>
      <source>Only today's changes</source>
      <translation>Seulement les modifications du jour</translation>
    </message>
    <message>
      <source>Possible duplicates for a supervisor to review: {count}</source>
      <translation>Doublons possibles à vérifier par un superviseur : {count}</translation>
    </message>
    <message>
      <source>Practice children are never saved or sent to another desk.</source>
      <translation>Les enfants d’entraînement ne sont jamais enregistrés ni envoyés à un autre poste.</translation>
    </message>
    <message>
      <source>Receive</source>
      <translation>Recevoir</translation>
    </message>
    <message>
      <source>Received from {site}. Children new or changed: {changed} of {count}.</source>
      <translation>Reçu de {site}. Enfants nouveaux ou modifiés : {changed} sur {count}.</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Vérifier</translation>
    </message>
    <message>
      <source>Send</source>
      <translation>Envoyer</translation>
    </message>
    <message>
      <source>Sites that this desk can search</source>
      <translation>Sites où ce poste peut chercher</translation>
    </message>
    <message>
      <source>Take another desk's programme key</source>
      <translation>Prendre la clé de programme d’un autre poste</translation>
    </message>
    <message>
      <source>This desk</source>
      <translation>Ce poste</translation>
    </message>
    <message>
      <source>Write an encrypted file to carry to other desks</source>
      <translation>Écrire un fichier chiffré à porter aux autres postes</translation>
    </message>
    <message>
      <source>Writing the file…</source>
      <translation>Écriture du fichier…</translation>
    </message>
    <message>
      <source>{file} is saved. Children in it: {count}.</source>
      <translation>{file} est enregistré. Enfants inclus : {count}.</translation>
    </message>
  </context>
  <context>
    <name>Export</name>
    <message>
      <source>Children written without a name: {count}</source>
      <translation>Enfants exportés sans nom : {count}</translation>
    </message>
    <message>
      <source>Doses left out, because DHIS2 needs a date: {count}</source>
      <translation>Doses omises, car DHIS2 exige une date : {count}</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exporter</translation>
    </message>
    <message>
      <source>It holds children and doses, and never fingers or eyes. A child whose carer has not agreed to sharing appears without a name.</source>
      <translation>Le fichier contient les enfants et les doses, jamais les doigts ni les yeux. Un enfant dont l’accompagnant n’a pas accepté le partage y figure sans nom.</translation>
    </message>
    <message>
      <source>Its ids are stand-ins. Put your server's in {file}, choose that as the mapping file, and export again.</source>
      <translation>Ses identifiants sont provisoires. Mettez ceux de votre serveur dans {file}, choisissez-le comme fichier de correspondance et exportez de nouveau.</translation>
    </message>
    <message>
      <source>Mapping file</source>
      <translation>Fichier de correspondance</translation>
    </message>
    <message>
      <source>Spreadsheet (CSV)</source>
      <translation>Tableur (CSV)</translation>
    </message>
    <message>
      <source>The file is not encrypted, and the export is logged. If totals will do, print the monthly report.</source>
      <translation>Le fichier n’est pas chiffré, et l’export est consigné. Si les totaux suffisent, imprimez le rapport mensuel.</translation>
    </message>
    <message>
      <source>Writing the file…</source>
      <translation>Écriture du fichier…</translation>
    </message>
    <message>
      <source>{file} is saved. Children: {children}. Doses: {doses}.</source>
      <translation>{file} est enregistré. Enfants : {children}. Doses : {doses}.</translation>
    </message>
  </context>
  <context>
    <name>FileChooser</name>
    <message>
      <source>Beside the register</source>
      <translation>À côté du registre</translation>
    </message>
    <message>
      <source>File name</source>
      <translation>Nom du fichier</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Ouvrir</translation>
    </message>
    <message>
      <source>Replace</source>
      <translation>Remplacer</translation>
    </message>
    <message>
      <source>Replace this file?</source>
      <translation>Remplacer ce fichier ?</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>That name cannot be used.</source>
      <translation>Ce nom ne peut pas être utilisé.</translation>
    </message>
    <message>
      <source>There is no such file.</source>
      <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
      <source>This computer</source>
      <translation>Cet ordinateur</translation>
    </message>
    <message>
      <source>This folder holds more than can be listed; type the file's name.</source>
      <translation>Ce dossier contient trop de fichiers pour les afficher ; saisissez le nom du fichier.</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>Remonter</translation>
    </message>
  </context>
  <context>
    <name>FileField</name>
    <message>
      <source>None chosen</source>
      <translation>Aucun fichier choisi</translation>
    </message>
  </context>
  <context>
    <name>Find</name>
    <message>
      <source>Card read</source>
      <translation>Carte lue</translation>
    </message>
    <message>
      <source>Check the names with the carer, then confirm.</source>
      <translation>Vérifiez les noms avec l’accompagnant, puis confirmez.</translation>
    </message>
    <message>
      <source>Confirm only if the carer's answers fit.</source>
      <translation>Ne confirmez que si les réponses de l’accompagnant concordent.</translation>
    </message>
    <message>
      <source>Enrol as a new child</source>
      <translation>Inscrire comme nouvel enfant</translation>
    </message>
    <message>
      <source>Find a child</source>
      <translation>Retrouver un enfant</translation>
    </message>
    <message>
      <source>From the card</source>
      <translation>D’après la carte</translation>
    </message>
    <message>
      <source>Hold it close to the lens without touching, with your own fingers out of the picture.</source>
      <translation>Tenez-le près de l’objectif sans le toucher, vos propres doigts hors de l’image.</translation>
    </message>
    <message>
      <source>It may be a sibling's card. Give nothing on this card's record until you know.</source>
      <translation>C’est peut-être la carte d’un frère ou d’une sœur. N’administrez rien sur ce dossier avant d’en être sûr.</translation>
    </message>
    <message>
      <source>Likely match</source>
      <translation>Correspondance probable</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Non</translation>
    </message>
    <message>
      <source>No luck? Try another finger, or search by name.</source>
      <translation>Rien ? Essayez un autre doigt, ou cherchez par nom.</translation>
    </message>
    <message>
      <source>No match yet</source>
      <translation>Pas encore de correspondance</translation>
    </message>
    <message>
      <source>Not found</source>
      <translation>Introuvable</translation>
    </message>
    <message>
      <source>Not sure</source>
      <translation>Incertain</translation>
    </message>
    <message>
      <source>Search by name</source>
      <translation>Chercher par nom</translation>
    </message>
    <message>
      <source>Searching: {sites}</source>
      <translation>Recherche dans : {sites}</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>Recherche…</translation>
    </message>
    <message>
      <source>Show a finger as well if you can: it may be a sibling's card.</source>
      <translation>Montrez aussi un doigt si possible : c’est peut-être la carte d’un frère ou d’une sœur.</translation>
    </message>
    <message>
      <source>Show a finger to the camera</source>
      <translation>Montrez un doigt à la caméra</translation>
    </message>
    <message>
      <source>Show another: {position}</source>
      <translation>Montrez-en un autre : {position}</translation>
    </message>
    <message>
      <source>Sort by sex, age or place…</source>
      <translation>Trier par sexe, âge ou lieu…</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Recommencer</translation>
    </message>
    <message>
      <source>Stop: the card and the child disagree</source>
      <translation>Stop : la carte et l’enfant ne concordent pas</translation>
    </message>
    <message>
      <source>The card and the child agree.</source>
      <translation>La carte et l’enfant concordent.</translation>
    </message>
    <message>
      <source>The card belongs to</source>
      <translation>La carte appartient à</translation>
    </message>
    <message>
      <source>The child may be enrolled without fingers, or at another desk. Search by name first.</source>
      <translation>L’enfant est peut-être inscrit sans doigts, ou dans un autre poste. Cherchez d’abord par nom.</translation>
    </message>
    <message>
      <source>The fingers match nobody else here. Search by name, or start again.</source>
      <translation>Les doigts ne correspondent à personne d’autre ici. Cherchez par nom, ou recommencez.</translation>
    </message>
    <message>
      <source>The picture is taken by itself. If there is a card, show its code to the camera.</source>
      <translation>La photo se prend toute seule. S’il y a une carte, montrez son code à la caméra.</translation>
    </message>
    <message>
      <source>This card is from a desk whose children are not in this register.</source>
      <translation>Cette carte vient d’un poste dont les enfants ne sont pas dans ce registre.</translation>
    </message>
    <message>
      <source>Wipe the baby's thumb, and do this before any injection.</source>
      <translation>Essuyez le pouce du bébé, et faites ceci avant toute injection.</translation>
    </message>
    <message>
      <source>Yes, this is the child</source>
      <translation>Oui, c’est cet enfant</translation>
    </message>
  </context>
  <context>
    <name>Finder</name>
    <message>
      <source>Child, carer, phone, place, band or card number</source>
      <translation>Enfant, accompagnant, téléphone, lieu, bracelet ou numéro de carte</translation>
    </message>
    <message>
      <source>Children found: {count}. Ask the carer before you choose.</source>
      <translation>Enfants trouvés : {count}. Interrogez l’accompagnant avant de choisir.</translation>
    </message>
    <message>
      <source>Many children fit. Add the carer's name or the place.</source>
      <translation>Beaucoup d’enfants correspondent. Ajoutez le nom de l’accompagnant ou le lieu.</translation>
    </message>
    <message>
      <source>No child fits. If that is a card number, one of its digits is wrong.</source>
      <translation>Aucun enfant ne correspond. Si c’est un numéro de carte, l’un des chiffres est faux.</translation>
    </message>
    <message>
      <source>No child fits. Try fewer words, or the carer's name.</source>
      <translation>Aucun enfant ne correspond. Essayez moins de mots, ou le nom de l’accompagnant.</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>Rechercher</translation>
    </message>
    <message>
      <source>Searching…</source>
      <translation>Recherche…</translation>
    </message>
    <message>
      <source>Show more</source>
      <translation>Afficher plus</translation>
    </message>
    <message>
      <source>Type any part, in any script. Add the mother's name or the village to narrow it down.</source>
      <translation>Tapez ce que vous savez, dans n’importe quelle écriture. Ajoutez le nom de la mère ou le village pour affiner.</translation>
    </message>
  </context>
  <context>
    <name>Header</name>
    <message>
      <source>Lock</source>
      <translation>Verrouiller</translation>
    </message>
    <message>
      <source>PRACTICE: these children are made up, and nothing is kept</source>
      <translation>ENTRAÎNEMENT : enfants fictifs, rien n’est conservé</translation>
    </message>
  </context>
  <context>
    <name>HintsSheet</name>
    <message>
      <source>About this child</source>
      <translation>À propos de cet enfant</translation>
    </message>
    <message>
      <source>Clear</source>
      <translation>Vider</translation>
    </message>
    <message>
      <source>Date of birth</source>
      <translation>Date de naissance</translation>
    </message>
    <message>
      <source>Day/month/year, or an age: 6 weeks</source>
      <translation>Jour/mois/année, ou un âge : 6 semaines</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>Sexe</translation>
    </message>
    <message>
      <source>Sort</source>
      <translation>Trier</translation>
    </message>
    <message>
      <source>This changes the order only. Nobody is hidden.</source>
      <translation>Seul l’ordre change. Personne n’est masqué.</translation>
    </message>
    <message>
      <source>Village or block</source>
      <translation>Village ou bloc</translation>
    </message>
  </context>
  <context>
    <name>History</name>
    <message>
      <source>History</source>
      <translation>Historique</translation>
    </message>
  </context>
  <context>
    <name>Home</name>
    <message>
      <source>A first visit, or a newborn</source>
      <translation>Première visite, ou nouveau-né</translation>
    </message>
    <message>
      <source>By finger, eye or card</source>
      <translation>Par le doigt, l’œil ou la carte</translation>
    </message>
    <message>
      <source>Carry on</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <source>Child, carer, phone, place or card number</source>
      <translation>Enfant, accompagnant, téléphone, lieu ou numéro de carte</translation>
    </message>
    <message>
      <source>Children vaccinated today</source>
      <translation>Enfants vaccinés aujourd’hui</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Abandonner</translation>
    </message>
    <message>
      <source>Doses given today</source>
      <translation>Doses administrées aujourd’hui</translation>
    </message>
    <message>
      <source>Enrol a child</source>
      <translation>Inscrire un enfant</translation>
    </message>
    <message>
      <source>Find a child</source>
      <translation>Retrouver un enfant</translation>
    </message>
    <message>
      <source>Last backup: {date}</source>
      <translation>Dernière sauvegarde : {date}</translation>
    </message>
    <message>
      <source>Last saved: doses for {name}.</source>
      <translation>Dernier enregistrement : les doses de {name}.</translation>
    </message>
    <message>
      <source>Last saved: the record of {name}.</source>
      <translation>Dernier enregistrement : le dossier de {name}.</translation>
    </message>
    <message>
      <source>Leave practice</source>
      <translation>Quitter l’entraînement</translation>
    </message>
    <message>
      <source>No backup yet</source>
      <translation>Pas encore de sauvegarde</translation>
    </message>
    <message>
      <source>No eye camera</source>
      <translation>Pas de caméra pour les yeux</translation>
    </message>
    <message>
      <source>No finger camera</source>
      <translation>Pas de caméra pour les doigts</translation>
    </message>
    <message>
      <source>Search by name</source>
      <translation>Chercher par nom</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>Contrôle du bébé</translation>
    </message>
    <message>
      <source>The enrolment of {name} was not saved.</source>
      <translation>L’inscription de {name} n’a pas été enregistrée.</translation>
    </message>
    <message>
      <source>The kiosk was not closed properly last time.</source>
      <translation>Le kiosque n’a pas été fermé correctement la dernière fois.</translation>
    </message>
    <message>
      <source>The right baby, at hand-back or discharge</source>
      <translation>Le bon bébé, à la remise ou à la sortie</translation>
    </message>
    <message>
      <source>This desk can find children from</source>
      <translation>Ce poste peut retrouver les enfants de</translation>
    </message>
    <message>
      <source>Who is at the desk?</source>
      <translation>Qui se présente ?</translation>
    </message>
  </context>
  <context>
    <name>Hub</name>
    <message>
      <source>Add, disable, reset a passphrase</source>
      <translation>Ajouter, désactiver, changer une phrase secrète</translation>
    </message>
    <message>
      <source>After a theft or a departure</source>
      <translation>Après un vol ou un départ</translation>
    </message>
    <message>
      <source>Audit trail</source>
      <translation>Journal d’audit</translation>
    </message>
    <message>
      <source>Change your own</source>
      <translation>Changer la vôtre</translation>
    </message>
    <message>
      <source>Conflicting edits</source>
      <translation>Modifications en conflit</translation>
    </message>
    <message>
      <source>Details on which desks disagree</source>
      <translation>Informations sur lesquelles les postes divergent</translation>
    </message>
    <message>
      <source>Doses given so far keep the old name, and are counted under All sites.</source>
      <translation>Les doses déjà administrées gardent l’ancien nom et sont comptées dans « Tous les sites ».</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exporter</translation>
    </message>
    <message>
      <source>For a stick copied from another desk</source>
      <translation>Pour une clé USB copiée d’un autre poste</translation>
    </message>
    <message>
      <source>From CSV or Excel</source>
      <translation>Depuis CSV ou Excel</translation>
    </message>
    <message>
      <source>Import a line list</source>
      <translation>Importer une liste</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Clés</translation>
    </message>
    <message>
      <source>My passphrase</source>
      <translation>Ma phrase secrète</translation>
    </message>
    <message>
      <source>Office</source>
      <translation>Gestion</translation>
    </message>
    <message>
      <source>One child enrolled at two desks</source>
      <translation>Un enfant inscrit dans deux postes</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation>Utilisateurs</translation>
    </message>
    <message>
      <source>Possible duplicates</source>
      <translation>Doublons possibles</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Enregistré.</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>Calendrier</translation>
    </message>
    <message>
      <source>Site name</source>
      <translation>Nom du site</translation>
    </message>
    <message>
      <source>The vaccines and their ages</source>
      <translation>Les vaccins et leurs âges</translation>
    </message>
    <message>
      <source>To CSV, FHIR or DHIS2</source>
      <translation>Vers CSV, FHIR ou DHIS2</translation>
    </message>
    <message>
      <source>Who did what, and when</source>
      <translation>Qui a fait quoi, et quand</translation>
    </message>
  </context>
  <context>
    <name>Invited</name>
    <message>
      <source>I have written it down</source>
      <translation>C’est noté</translation>
    </message>
    <message>
      <source>Pass the code on by voice or on paper, never with the file. Delete the file once it is used.</source>
      <translation>Transmettez le code de vive voix ou sur papier, jamais avec le fichier. Supprimez le fichier après usage.</translation>
    </message>
    <message>
      <source>Write this code down</source>
      <translation>Notez ce code</translation>
    </message>
    <message>
      <source>{file} is saved. The other desk needs it and this code, which is shown only once.</source>
      <translation>{file} est enregistré. L’autre poste en a besoin, ainsi que de ce code, qui n’est affiché qu’une fois.</translation>
    </message>
  </context>
  <context>
    <name>Join</name>
    <message>
      <source>A supervisor at the other desk makes the file and its code, under Exchange.</source>
      <translation>Un superviseur de l’autre poste crée le fichier et son code, dans « Échange ».</translation>
    </message>
    <message>
      <source>Account</source>
      <translation>Compte</translation>
    </message>
    <message>
      <source>Choose the invitation</source>
      <translation>Choisir l’invitation</translation>
    </message>
    <message>
      <source>Create the register</source>
      <translation>Créer le registre</translation>
    </message>
    <message>
      <source>Invitation</source>
      <translation>Invitation</translation>
    </message>
    <message>
      <source>Invitation code</source>
      <translation>Code d’invitation</translation>
    </message>
    <message>
      <source>Join a programme</source>
      <translation>Rejoindre un programme</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>Clé de secours</translation>
    </message>
  </context>
  <context>
    <name>Keys</name>
    <message>
      <source>After a theft, a departure or an erasure. First disable whoever has left. Passphrases stay as they are.</source>
      <translation>Après un vol, un départ ou un effacement. Désactivez d’abord les personnes parties. Les phrases secrètes ne changent pas.</translation>
    </message>
    <message>
      <source>Encrypting every record again…</source>
      <translation>Nouveau chiffrement de tous les dossiers…</translation>
    </message>
    <message>
      <source>Encryption keys</source>
      <translation>Clés de chiffrement</translation>
    </message>
    <message>
      <source>Keys</source>
      <translation>Clés</translation>
    </message>
    <message>
      <source>Other desks cannot exchange with this one until you invite them again. The stick needs as much free room as the register takes.</source>
      <translation>Les autres postes ne pourront plus échanger avec celui-ci avant une nouvelle invitation. Il faut sur la clé USB autant de place libre qu’en occupe le registre.</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>Clé de secours</translation>
    </message>
    <message>
      <source>Replace it if its paper is lost, or someone has seen it. Older backups still need the old one.</source>
      <translation>Remplacez-la si son papier est perdu ou si quelqu’un l’a vue. Les anciennes sauvegardes demandent toujours l’ancienne.</translation>
    </message>
    <message>
      <source>Replace the recovery key</source>
      <translation>Remplacer la clé de secours</translation>
    </message>
    <message>
      <source>Rotate</source>
      <translation>Renouveler</translation>
    </message>
    <message>
      <source>Rotate the keys</source>
      <translation>Renouveler les clés</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>The keys are new. Now invite the other desks, make a new backup, and destroy the old ones.</source>
      <translation>Les clés sont renouvelées. Invitez maintenant les autres postes, faites une nouvelle sauvegarde et détruisez les anciennes.</translation>
    </message>
    <message>
      <source>The new recovery key is in force. Make a new backup.</source>
      <translation>La nouvelle clé de secours est en vigueur. Faites une nouvelle sauvegarde.</translation>
    </message>
  </context>
  <context>
    <name>LineList</name>
    <message>
      <source>Already here</source>
      <translation>Déjà présent</translation>
    </message>
    <message>
      <source>Arabic (cp1256)</source>
      <translation>Arabe (cp1256)</translation>
    </message>
    <message>
      <source>Child, or reason</source>
      <translation>Enfant, ou motif</translation>
    </message>
    <message>
      <source>Choose a CSV or Excel file. Nothing is saved until you have seen the preview.</source>
      <translation>Choisissez un fichier CSV ou Excel. Rien n’est enregistré avant l’aperçu.</translation>
    </message>
    <message>
      <source>Choose the list</source>
      <translation>Choisir la liste</translation>
    </message>
    <message>
      <source>Columns not read: {columns}</source>
      <translation>Colonnes non lues : {columns}</translation>
    </message>
    <message>
      <source>Date order: automatic</source>
      <translation>Ordre des dates : automatique</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>Jour d’abord</translation>
    </message>
    <message>
      <source>Doses</source>
      <translation>Doses</translation>
    </message>
    <message>
      <source>Encoding: automatic</source>
      <translation>Encodage : automatique</translation>
    </message>
    <message>
      <source>Gains doses</source>
      <translation>Doses ajoutées</translation>
    </message>
    <message>
      <source>Import</source>
      <translation>Importer</translation>
    </message>
    <message>
      <source>Import a line list</source>
      <translation>Importer une liste</translation>
    </message>
    <message>
      <source>Imported. New children: {children}. Doses: {doses}.</source>
      <translation>Importé. Nouveaux enfants : {children}. Doses : {doses}.</translation>
    </message>
    <message>
      <source>Importing…</source>
      <translation>Import en cours…</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>Écarté</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>Mois d’abord</translation>
    </message>
    <message>
      <source>New child</source>
      <translation>Nouvel enfant</translation>
    </message>
    <message>
      <source>Outcome</source>
      <translation>Résultat</translation>
    </message>
    <message>
      <source>Reading the list…</source>
      <translation>Lecture de la liste…</translation>
    </message>
    <message>
      <source>Row</source>
      <translation>Ligne</translation>
    </message>
    <message>
      <source>This is a preview. Nothing is saved yet.</source>
      <translation>Ceci est un aperçu. Rien n’est encore enregistré.</translation>
    </message>
    <message>
      <source>Western (cp1252)</source>
      <translation>Occidental (cp1252)</translation>
    </message>
  </context>
  <context>
    <name>Locked</name>
    <message>
      <source>Close the kiosk</source>
      <translation>Fermer le kiosque</translation>
    </message>
    <message>
      <source>Locked</source>
      <translation>Verrouillé</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Phrase secrète</translation>
    </message>
    <message>
      <source>Unlock</source>
      <translation>Déverrouiller</translation>
    </message>
    <message>
      <source>Unsaved work is kept. To hand the desk to someone else, change the name.</source>
      <translation>Le travail non enregistré est conservé. Pour passer le poste à quelqu’un d’autre, changez le nom.</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Votre nom</translation>
    </message>
  </context>
  <context>
    <name>Looking</name>
    <message>
      <source>Finger or eye</source>
      <translation>Doigt ou œil</translation>
    </message>
    <message>
      <source>Take another…</source>
      <translation>En prendre un autre…</translation>
    </message>
  </context>
  <context>
    <name>MonthPane</name>
    <message>
      <source>Counting…</source>
      <translation>Calcul en cours…</translation>
    </message>
    <message>
      <source>Monthly report</source>
      <translation>Rapport mensuel</translation>
    </message>
    <message>
      <source>Yearly target</source>
      <translation>Cible annuelle</translation>
    </message>
    <message>
      <source>{dose} in 12 months, of {target}</source>
      <translation>{dose} sur 12 mois, cible {target}</translation>
    </message>
  </context>
  <context>
    <name>More</name>
    <message>
      <source>A new child in the same household</source>
      <translation>Un nouvel enfant du même foyer</translation>
    </message>
    <message>
      <source>Add twin</source>
      <translation>Ajouter un jumeau</translation>
    </message>
    <message>
      <source>Add, withdraw, or undo a wrong confirmation</source>
      <translation>Ajouter, retirer, ou défaire une confirmation erronée</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Correct details</source>
      <translation>Corriger les informations</translation>
    </message>
    <message>
      <source>Each record takes back its own doses and fingers. Doses given since the link stay on this one.</source>
      <translation>Chaque dossier reprend ses doses et ses doigts. Les doses administrées depuis la liaison restent dans celui-ci.</translation>
    </message>
    <message>
      <source>Erase this child</source>
      <translation>Effacer cet enfant</translation>
    </message>
    <message>
      <source>Fingers, eyes and consent</source>
      <translation>Doigts, yeux et consentement</translation>
    </message>
    <message>
      <source>History</source>
      <translation>Historique</translation>
    </message>
    <message>
      <source>Is this the baby on this record?</source>
      <translation>Est-ce le bébé de ce dossier ?</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Plus</translation>
    </message>
    <message>
      <source>Name, birth, carers, moved, deceased, child protection</source>
      <translation>Nom, naissance, accompagnants, départ, décès, protection</translation>
    </message>
    <message>
      <source>Removes the whole record</source>
      <translation>Supprime tout le dossier</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>Contrôle du bébé</translation>
    </message>
    <message>
      <source>The records are apart again, and back in the duplicates queue.</source>
      <translation>Les dossiers sont de nouveau séparés, et de retour parmi les doublons possibles.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Défaire</translation>
    </message>
    <message>
      <source>Undo the link</source>
      <translation>Défaire la liaison</translation>
    </message>
    <message>
      <source>Who did what, and when</source>
      <translation>Qui a fait quoi, et quand</translation>
    </message>
  </context>
  <context>
    <name>NewAccount</name>
    <message>
      <source>Name of this clinic or desk</source>
      <translation>Nom de ce centre ou de ce poste</translation>
    </message>
    <message>
      <source>Your name (you become the first supervisor)</source>
      <translation>Votre nom (vous devenez le premier superviseur)</translation>
    </message>
  </context>
  <context>
    <name>NewOperator</name>
    <message>
      <source>Add an operator</source>
      <translation>Ajouter un utilisateur</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>Rôle</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Enregistré.</translation>
    </message>
  </context>
  <context>
    <name>NewPassphrase</name>
    <message>
      <source>New passphrase</source>
      <translation>Nouvelle phrase secrète</translation>
    </message>
    <message>
      <source>Passphrase again</source>
      <translation>Répétez la phrase secrète</translation>
    </message>
    <message>
      <source>Use four unrelated words that you can remember.</source>
      <translation>Prenez quatre mots sans rapport entre eux, faciles à retenir pour vous.</translation>
    </message>
  </context>
  <context>
    <name>Operators</name>
    <message>
      <source>A disabled operator cannot sign in. Their work stays in the audit trail.</source>
      <translation>Un utilisateur désactivé ne peut plus se connecter. Son travail reste dans le journal d’audit.</translation>
    </message>
    <message>
      <source>Active</source>
      <translation>Actif</translation>
    </message>
    <message>
      <source>Add an operator</source>
      <translation>Ajouter un utilisateur</translation>
    </message>
    <message>
      <source>Choose someone to reset their passphrase or disable them. Accounts belong to this stick only.</source>
      <translation>Choisissez quelqu’un pour changer sa phrase secrète ou le désactiver. Les comptes ne valent que pour cette clé USB.</translation>
    </message>
    <message>
      <source>Disable</source>
      <translation>Désactiver</translation>
    </message>
    <message>
      <source>Disabled</source>
      <translation>Désactivé</translation>
    </message>
    <message>
      <source>Disabled. If they may have copied the stick, rotate the keys too.</source>
      <translation>Désactivé. Si cette personne a pu copier la clé USB, renouvelez aussi les clés.</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <source>Nurse</source>
      <translation>Soignant</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation>Utilisateurs</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>Rôle</translation>
    </message>
    <message>
      <source>Set a new passphrase</source>
      <translation>Nouvelle phrase secrète</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Statut</translation>
    </message>
    <message>
      <source>Supervisor</source>
      <translation>Superviseur</translation>
    </message>
    <message>
      <source>This account is disabled. A new passphrase enables it again.</source>
      <translation>Ce compte est désactivé. Une nouvelle phrase secrète le réactive.</translation>
    </message>
  </context>
  <context>
    <name>OtherDose</name>
    <message>
      <source>Campaign dose, kept apart from the routine ones</source>
      <translation>Dose de campagne, comptée à part des doses de routine</translation>
    </message>
    <message>
      <source>Choose…</source>
      <translation>Choisir…</translation>
    </message>
    <message>
      <source>Given on</source>
      <translation>Date</translation>
    </message>
    <message>
      <source>Lot number</source>
      <translation>Numéro de lot</translation>
    </message>
    <message>
      <source>Other dose</source>
      <translation>Autre dose</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Vaccine</source>
      <translation>Vaccin</translation>
    </message>
  </context>
  <context>
    <name>OverduePane</name>
    <message>
      <source>Carer</source>
      <translation>Accompagnant</translation>
    </message>
    <message>
      <source>Child</source>
      <translation>Enfant</translation>
    </message>
    <message>
      <source>Children</source>
      <translation>Enfants</translation>
    </message>
    <message>
      <source>Counting…</source>
      <translation>Calcul en cours…</translation>
    </message>
    <message>
      <source>Due since</source>
      <translation>Prévu depuis le</translation>
    </message>
    <message>
      <source>Everywhere</source>
      <translation>Partout</translation>
    </message>
    <message>
      <source>No child is overdue.</source>
      <translation>Aucun enfant n’est en retard.</translation>
    </message>
    <message>
      <source>No place shown</source>
      <translation>Lieu non indiqué</translation>
    </message>
    <message>
      <source>Overdue children: {count}</source>
      <translation>Enfants en retard : {count}</translation>
    </message>
    <message>
      <source>Overdue doses</source>
      <translation>Doses en retard</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Lieu</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>Imprimer</translation>
    </message>
  </context>
  <context>
    <name>OwnPassphrase</name>
    <message>
      <source>My passphrase</source>
      <translation>Ma phrase secrète</translation>
    </message>
    <message>
      <source>Present passphrase</source>
      <translation>Phrase secrète actuelle</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>The passphrase is changed.</source>
      <translation>La phrase secrète est changée.</translation>
    </message>
  </context>
  <context>
    <name>PaperCard</name>
    <message>
      <source>Copy a paper card</source>
      <translation>Recopier une carte papier</translation>
    </message>
    <message>
      <source>Doses copied: {count}</source>
      <translation>Doses recopiées : {count}</translation>
    </message>
    <message>
      <source>From a card</source>
      <translation>D’après une carte</translation>
    </message>
    <message>
      <source>From the carer's memory</source>
      <translation>De mémoire</translation>
    </message>
    <message>
      <source>Given here</source>
      <translation>Administrées ici</translation>
    </message>
    <message>
      <source>Save these doses</source>
      <translation>Enregistrer ces doses</translation>
    </message>
    <message>
      <source>The record already holds every dose for this age.</source>
      <translation>Le dossier contient déjà toutes les doses de cet âge.</translation>
    </message>
    <message>
      <source>Tick at least one dose.</source>
      <translation>Cochez au moins une dose.</translation>
    </message>
    <message>
      <source>Type each date. If a date is unknown, only tick the dose.</source>
      <translation>Saisissez chaque date. Si une date est inconnue, cochez seulement la dose.</translation>
    </message>
  </context>
  <context>
    <name>Printing</name>
    <message>
      <source>A PDF is not encrypted. Delete it once it is printed.</source>
      <translation>Un PDF n’est pas chiffré. Supprimez-le une fois imprimé.</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>Imprimer</translation>
    </message>
    <message>
      <source>Printer</source>
      <translation>Imprimante</translation>
    </message>
    <message>
      <source>Save as PDF</source>
      <translation>Enregistrer en PDF</translation>
    </message>
    <message>
      <source>Sent to the printer.</source>
      <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
      <source>This computer has no printer. Save a PDF, and print it elsewhere.</source>
      <translation>Cet ordinateur n’a pas d’imprimante. Enregistrez un PDF et imprimez-le ailleurs.</translation>
    </message>
  </context>
  <context>
    <name>Pulled</name>
    <message>
      <source>Close the kiosk</source>
      <translation>Fermer le kiosque</translation>
    </message>
    <message>
      <source>Everything that you saved is on the stick.</source>
      <translation>Tout ce que vous avez enregistré est sur la clé USB.</translation>
    </message>
    <message>
      <source>Not saved: {step}. Do it again once the stick is back.</source>
      <translation>Non enregistré : {step}. Recommencez une fois la clé USB rebranchée.</translation>
    </message>
    <message>
      <source>Put the same stick back in the same socket. Work carries on from where it stopped.</source>
      <translation>Rebranchez la même clé USB sur la même prise. Le travail reprendra où il s’est arrêté.</translation>
    </message>
    <message>
      <source>The stick is out</source>
      <translation>La clé USB est débranchée</translation>
    </message>
    <message>
      <source>What you were entering is not saved yet. It is waiting.</source>
      <translation>Votre saisie n’est pas encore enregistrée. Elle vous attend.</translation>
    </message>
    <message>
      <source>Your last step</source>
      <translation>Votre dernière action</translation>
    </message>
  </context>
  <context>
    <name>Record</name>
    <message>
      <source>Check by finger or eye, or by the band and the birth order, before you give a dose.</source>
      <translation>Vérifiez par le doigt ou l’œil, ou par le bracelet et le rang de naissance, avant d’administrer une dose.</translation>
    </message>
    <message>
      <source>Check the baby</source>
      <translation>Vérifier le bébé</translation>
    </message>
    <message>
      <source>Correct doses</source>
      <translation>Corriger des doses</translation>
    </message>
    <message>
      <source>Is this the right child?</source>
      <translation>Est-ce le bon enfant ?</translation>
    </message>
    <message>
      <source>More</source>
      <translation>Plus</translation>
    </message>
    <message>
      <source>Not this child</source>
      <translation>Pas cet enfant</translation>
    </message>
    <message>
      <source>Other dose</source>
      <translation>Autre dose</translation>
    </message>
    <message>
      <source>Paper card</source>
      <translation>Carte papier</translation>
    </message>
    <message>
      <source>Print card</source>
      <translation>Imprimer la carte</translation>
    </message>
    <message>
      <source>Saved.</source>
      <translation>Enregistré.</translation>
    </message>
    <message>
      <source>Saved: {doses}</source>
      <translation>Enregistré : {doses}</translation>
    </message>
    <message>
      <source>Undone. The audit trail keeps both steps.</source>
      <translation>Défait. Le journal d’audit garde les deux étapes.</translation>
    </message>
    <message>
      <source>Vaccines</source>
      <translation>Vaccins</translation>
    </message>
    <message>
      <source>Yes, I am sure</source>
      <translation>Oui, c’est certain</translation>
    </message>
    <message>
      <source>these doses</source>
      <translation>ces doses</translation>
    </message>
  </context>
  <context>
    <name>Recover</name>
    <message>
      <source>A supervisor can sign in and give you a new passphrase. If nobody can sign in, use the recovery key that was written down at set-up.</source>
      <translation>Un superviseur peut se connecter et vous donner une nouvelle phrase secrète. Si personne ne peut se connecter, utilisez la clé de secours notée lors de l’installation.</translation>
    </message>
    <message>
      <source>Forgotten passphrase</source>
      <translation>Phrase secrète oubliée</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>Clé de secours</translation>
    </message>
    <message>
      <source>Set the passphrase</source>
      <translation>Définir la phrase secrète</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Votre nom</translation>
    </message>
  </context>
  <context>
    <name>RecoveryKey</name>
    <message>
      <source>I have written it down</source>
      <translation>C’est noté</translation>
    </message>
    <message>
      <source>Show the key again</source>
      <translation>Revoir la clé</translation>
    </message>
    <message>
      <source>Type the key from your paper</source>
      <translation>Saisissez la clé d’après votre papier</translation>
    </message>
    <message>
      <source>Write this key on paper and lock it away from the stick. It is the only way in if every passphrase is forgotten.</source>
      <translation>Notez cette clé sur papier et mettez-la en lieu sûr, loin de la clé USB. C’est le seul accès si toutes les phrases secrètes sont oubliées.</translation>
    </message>
  </context>
  <context>
    <name>Reports</name>
    <message>
      <source>Daily tally</source>
      <translation>Pointage du jour</translation>
    </message>
    <message>
      <source>Monthly report</source>
      <translation>Rapport mensuel</translation>
    </message>
    <message>
      <source>Overdue children</source>
      <translation>Enfants en retard</translation>
    </message>
    <message>
      <source>Reports</source>
      <translation>Rapports</translation>
    </message>
  </context>
  <context>
    <name>ResetPassphrase</name>
    <message>
      <source>Let {name} type it, out of your sight.</source>
      <translation>Laissez {name} la saisir, sans regarder.</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Enregistrer</translation>
    </message>
    <message>
      <source>Set a new passphrase</source>
      <translation>Nouvelle phrase secrète</translation>
    </message>
    <message>
      <source>The passphrase is changed.</source>
      <translation>La phrase secrète est changée.</translation>
    </message>
  </context>
  <context>
    <name>Restore</name>
    <message>
      <source>A backup opens with the passphrases of its day. Afterwards, receive the other desks' files to catch up.</source>
      <translation>Une sauvegarde s’ouvre avec les phrases secrètes de son époque. Recevez ensuite les fichiers des autres postes pour vous mettre à jour.</translation>
    </message>
    <message>
      <source>Choose the backup</source>
      <translation>Choisir la sauvegarde</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Phrase secrète</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>Clé de secours</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>Restaurer</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
      <source>Restoring, and reading it back…</source>
      <translation>Restauration et relecture…</translation>
    </message>
    <message>
      <source>With my passphrase</source>
      <translation>Avec ma phrase secrète</translation>
    </message>
    <message>
      <source>With the recovery key</source>
      <translation>Avec la clé de secours</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Votre nom</translation>
    </message>
  </context>
  <context>
    <name>ReviewStep</name>
    <message>
      <source>Born</source>
      <translation>Naissance</translation>
    </message>
    <message>
      <source>Carers</source>
      <translation>Accompagnants</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>Masqué</translation>
    </message>
    <message>
      <source>Keep patterns</source>
      <translation>Garder les dessins</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Non</translation>
    </message>
    <message>
      <source>Nobody else in the register has these fingers or eyes.</source>
      <translation>Personne d’autre dans le registre n’a ces doigts ou ces yeux.</translation>
    </message>
    <message>
      <source>Not a duplicate</source>
      <translation>Pas un doublon</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>Non renseigné</translation>
    </message>
    <message>
      <source>Same child: open the record</source>
      <translation>Même enfant : ouvrir le dossier</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>Sexe</translation>
    </message>
    <message>
      <source>Share the name</source>
      <translation>Partager le nom</translation>
    </message>
    <message>
      <source>Skipped</source>
      <translation>Passé</translation>
    </message>
    <message>
      <source>Take again</source>
      <translation>Reprendre</translation>
    </message>
    <message>
      <source>This child may be enrolled already. Check before saving.</source>
      <translation>Cet enfant est peut-être déjà inscrit. Vérifiez avant d’enregistrer.</translation>
    </message>
    <message>
      <source>Village or block</source>
      <translation>Village ou bloc</translation>
    </message>
    <message>
      <source>Without fingers or eyes, this child can be found only by card or by name.</source>
      <translation>Sans doigts ni yeux, cet enfant ne sera retrouvé que par sa carte ou son nom.</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Oui</translation>
    </message>
  </context>
  <context>
    <name>Saved</name>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Open it</source>
      <translation>L’ouvrir</translation>
    </message>
    <message>
      <source>The PDF is saved</source>
      <translation>Le PDF est enregistré</translation>
    </message>
  </context>
  <context>
    <name>ScheduleChooser</name>
    <message>
      <source>At birth</source>
      <translation>À la naissance</translation>
    </message>
    <message>
      <source>Choose a schedule</source>
      <translation>Choisir un calendrier</translation>
    </message>
    <message>
      <source>From a file…</source>
      <translation>Depuis un fichier…</translation>
    </message>
    <message>
      <source>India</source>
      <translation>Inde</translation>
    </message>
    <message>
      <source>WHO routine</source>
      <translation>Routine OMS</translation>
    </message>
    <message>
      <source>{count} months</source>
      <translation>{count} mois</translation>
    </message>
    <message>
      <source>{count} weeks</source>
      <translation>{count} semaines</translation>
    </message>
    <message>
      <source>{count} years</source>
      <translation>{count} ans</translation>
    </message>
  </context>
  <context>
    <name>ScheduleScreen</name>
    <message>
      <source>Confirm</source>
      <translation>Confirmer</translation>
    </message>
    <message>
      <source>Have you checked it against your national schedule? Recorded doses stay, and what is due is worked out again.</source>
      <translation>L’avez-vous comparé à votre calendrier national ? Les doses enregistrées restent, et ce qui est dû est recalculé.</translation>
    </message>
    <message>
      <source>In use: {schedule}, confirmed by {name} on {date}.</source>
      <translation>En vigueur : {schedule}, confirmé par {name} le {date}.</translation>
    </message>
    <message>
      <source>Saved. Choose the same schedule at the other desks.</source>
      <translation>Enregistré. Choisissez le même calendrier dans les autres postes.</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>Calendrier</translation>
    </message>
    <message>
      <source>Use this schedule</source>
      <translation>Utiliser ce calendrier</translation>
    </message>
    <message>
      <source>WHO's schedule is in use, and no supervisor has confirmed it yet.</source>
      <translation>Le calendrier de l’OMS est en vigueur, et aucun superviseur ne l’a encore confirmé.</translation>
    </message>
  </context>
  <context>
    <name>Screen</name>
    <message>
      <source>Back</source>
      <translation>Retour</translation>
    </message>
  </context>
  <context>
    <name>Search</name>
    <message>
      <source>Enrol a new child</source>
      <translation>Inscrire un nouvel enfant</translation>
    </message>
    <message>
      <source>Find by name or card</source>
      <translation>Chercher par nom ou par carte</translation>
    </message>
    <message>
      <source>Searching: {sites}</source>
      <translation>Recherche dans : {sites}</translation>
    </message>
  </context>
  <context>
    <name>SetUp</name>
    <message>
      <source>Account</source>
      <translation>Compte</translation>
    </message>
    <message>
      <source>Create the register</source>
      <translation>Créer le registre</translation>
    </message>
    <message>
      <source>I have checked this against our national schedule</source>
      <translation>Je l’ai comparé à notre calendrier national</translation>
    </message>
    <message>
      <source>Recovery key</source>
      <translation>Clé de secours</translation>
    </message>
    <message>
      <source>Schedule</source>
      <translation>Calendrier</translation>
    </message>
    <message>
      <source>Set up a new register</source>
      <translation>Créer un nouveau registre</translation>
    </message>
  </context>
  <context>
    <name>Sheet</name>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
  </context>
  <context>
    <name>Shell</name>
    <message>
      <source>Leave</source>
      <translation>Quitter</translation>
    </message>
    <message>
      <source>Leave without saving?</source>
      <translation>Quitter sans enregistrer ?</translation>
    </message>
    <message>
      <source>What you have entered here will be lost.</source>
      <translation>Ce que vous avez saisi ici sera perdu.</translation>
    </message>
  </context>
  <context>
    <name>Slots</name>
    <message>
      <source>Faint</source>
      <translation>Pâle</translation>
    </message>
    <message>
      <source>Good</source>
      <translation>Bon</translation>
    </message>
    <message>
      <source>Looking…</source>
      <translation>Recherche…</translation>
    </message>
    <message>
      <source>Not taken</source>
      <translation>Non pris</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>Facultatif</translation>
    </message>
  </context>
  <context>
    <name>SourceBar</name>
    <message>
      <source>Camera</source>
      <translation>Caméra</translation>
    </message>
    <message>
      <source>Choose a camera</source>
      <translation>Choisir une caméra</translation>
    </message>
    <message>
      <source>Choose photos or a video</source>
      <translation>Choisir des photos ou une vidéo</translation>
    </message>
    <message>
      <source>Drawn baby: {name}</source>
      <translation>Bébé dessiné : {name}</translation>
    </message>
    <message>
      <source>Files…</source>
      <translation>Fichiers…</translation>
    </message>
    <message>
      <source>From files</source>
      <translation>Depuis des fichiers</translation>
    </message>
    <message>
      <source>No camera is connected</source>
      <translation>Aucune caméra branchée</translation>
    </message>
    <message>
      <source>not enrolled</source>
      <translation>non inscrit</translation>
    </message>
  </context>
  <context>
    <name>StatusLine</name>
    <message>
      <source>Changes since the last backup: {count}</source>
      <translation>Modifications depuis la dernière sauvegarde : {count}</translation>
    </message>
    <message>
      <source>Children: {count}</source>
      <translation>Enfants : {count}</translation>
    </message>
  </context>
  <context>
    <name>Steps</name>
    <message>
      <source>Next</source>
      <translation>Suivant</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Précédent</translation>
    </message>
  </context>
  <context>
    <name>StillHeld</name>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>It is final once the keys are rotated, and old backups and exchange files are destroyed.</source>
      <translation>C’est définitif une fois les clés renouvelées et les anciennes sauvegardes et fichiers d’échange détruits.</translation>
    </message>
    <message>
      <source>No backup made from this stick holds the data.</source>
      <translation>Aucune sauvegarde faite depuis cette clé USB ne contient ces données.</translation>
    </message>
    <message>
      <source>Other desks erase theirs when they receive this desk's next exchange file.</source>
      <translation>Les autres postes effaceront leur copie en recevant le prochain fichier d’échange de ce poste.</translation>
    </message>
    <message>
      <source>These backups still hold the data:</source>
      <translation>Ces sauvegardes contiennent encore les données :</translation>
    </message>
  </context>
  <context>
    <name>SwapCheck</name>
    <message>
      <source>Band number: {band}</source>
      <translation>Numéro de bracelet : {band}</translation>
    </message>
    <message>
      <source>Call a second person</source>
      <translation>Appelez une deuxième personne</translation>
    </message>
    <message>
      <source>Cannot tell</source>
      <translation>Impossible de trancher</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>Confirmé</translation>
    </message>
    <message>
      <source>Do the carer and the band fit this record?</source>
      <translation>L’accompagnant et le bracelet correspondent-ils à ce dossier ?</translation>
    </message>
    <message>
      <source>Finish</source>
      <translation>Terminer</translation>
    </message>
    <message>
      <source>Give the second person's name.</source>
      <translation>Indiquez le nom de la deuxième personne.</translation>
    </message>
    <message>
      <source>Is this the same baby?</source>
      <translation>Est-ce le même bébé ?</translation>
    </message>
    <message>
      <source>Log the check</source>
      <translation>Consigner le contrôle</translation>
    </message>
    <message>
      <source>Mismatch</source>
      <translation>Discordance</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Non</translation>
    </message>
    <message>
      <source>No other record matches this baby.</source>
      <translation>Aucun autre dossier ne correspond à ce bébé.</translation>
    </message>
    <message>
      <source>Say whether the carer and the band fit this record.</source>
      <translation>Indiquez si l’accompagnant et le bracelet correspondent à ce dossier.</translation>
    </message>
    <message>
      <source>Second person's name</source>
      <translation>Nom de la deuxième personne</translation>
    </message>
    <message>
      <source>Show another: {position}</source>
      <translation>Montrez-en un autre : {position}</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>Contrôle du bébé</translation>
    </message>
    <message>
      <source>Swap check: whose baby should this be?</source>
      <translation>Contrôle du bébé : lequel est attendu ?</translation>
    </message>
    <message>
      <source>The baby may be</source>
      <translation>Le bébé est peut-être</translation>
    </message>
    <message>
      <source>The check has not confirmed both the baby and the carer. Decide together before handing over.</source>
      <translation>Le contrôle n’a pas confirmé à la fois le bébé et l’accompagnant. Décidez ensemble avant de le remettre.</translation>
    </message>
    <message>
      <source>The swap check is logged.</source>
      <translation>Le contrôle est consigné.</translation>
    </message>
    <message>
      <source>This is neither a pass nor a mismatch. Go by the band and the carer.</source>
      <translation>Ce n’est ni une confirmation ni une discordance. Fiez-vous au bracelet et à l’accompagnant.</translation>
    </message>
    <message>
      <source>This is not the baby on this record. Keep the baby here, and call a second person.</source>
      <translation>Ce n’est pas le bébé de ce dossier. Gardez le bébé ici et appelez une deuxième personne.</translation>
    </message>
    <message>
      <source>This is the baby on this record.</source>
      <translation>C’est bien le bébé de ce dossier.</translation>
    </message>
    <message>
      <source>This record holds no fingers or eyes. Go by the band and the carer.</source>
      <translation>Ce dossier ne contient ni doigts ni yeux. Fiez-vous au bracelet et à l’accompagnant.</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Oui</translation>
    </message>
    <message>
      <source>the swap check</source>
      <translation>le contrôle du bébé</translation>
    </message>
  </context>
  <context>
    <name>TallyPane</name>
    <message>
      <source>All sites</source>
      <translation>Tous les sites</translation>
    </message>
    <message>
      <source>Children vaccinated</source>
      <translation>Enfants vaccinés</translation>
    </message>
    <message>
      <source>Dose</source>
      <translation>Dose</translation>
    </message>
    <message>
      <source>Doses given</source>
      <translation>Doses administrées</translation>
    </message>
    <message>
      <source>Earlier</source>
      <translation>Avant</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>Après</translation>
    </message>
    <message>
      <source>No doses were given.</source>
      <translation>Aucune dose n’a été administrée.</translation>
    </message>
    <message>
      <source>Not given: {reasons}</source>
      <translation>Non administré : {reasons}</translation>
    </message>
    <message>
      <source>Other or
unknown</source>
      <translation>Autre ou
inconnu</translation>
    </message>
    <message>
      <source>Print</source>
      <translation>Imprimer</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>{band} months</source>
      <translation>{band} mois</translation>
    </message>
  </context>
  <context>
    <name>TimelineView</name>
    <message>
      <source>Due today</source>
      <translation>À faire ce jour</translation>
    </message>
    <message>
      <source>No doses are recorded yet.</source>
      <translation>Aucune dose enregistrée pour l’instant.</translation>
    </message>
    <message>
      <source>Overdue</source>
      <translation>En retard</translation>
    </message>
    <message>
      <source>Too old for</source>
      <translation>Âge dépassé</translation>
    </message>
  </context>
  <context>
    <name>Today</name>
    <message>
      <source>Ask how old the child is, to see what is due. An estimate will do.</source>
      <translation>Demandez l’âge de l’enfant pour voir ce qui est dû. Une estimation suffit.</translation>
    </message>
    <message>
      <source>Come back on</source>
      <translation>Revenir le</translation>
    </message>
    <message>
      <source>Day/month/year</source>
      <translation>Jour/mois/année</translation>
    </message>
    <message>
      <source>Doses are recorded under this date. The computer's clock is not changed.</source>
      <translation>Les doses sont enregistrées à cette date. L’horloge de l’ordinateur n’est pas modifiée.</translation>
    </message>
    <message>
      <source>Enter the age</source>
      <translation>Saisir l’âge</translation>
    </message>
    <message>
      <source>If it is not, type today's date</source>
      <translation>Sinon, saisissez la date du jour</translation>
    </message>
    <message>
      <source>Is this today's date?</source>
      <translation>Est-ce bien la date du jour ?</translation>
    </message>
    <message>
      <source>Next child</source>
      <translation>Enfant suivant</translation>
    </message>
    <message>
      <source>Next visit after these: {date}</source>
      <translation>Prochaine visite après ces doses : {date}</translation>
    </message>
    <message>
      <source>No doses are planned.</source>
      <translation>Aucune dose n’est prévue.</translation>
    </message>
    <message>
      <source>Nothing more is due today.</source>
      <translation>Plus rien n’est dû aujourd’hui.</translation>
    </message>
    <message>
      <source>Save as given ({count})</source>
      <translation>Enregistrer comme administré ({count})</translation>
    </message>
    <message>
      <source>Save as not given</source>
      <translation>Enregistrer comme non administré</translation>
    </message>
    <message>
      <source>The last record was made on {date}.</source>
      <translation>Le dernier enregistrement date du {date}.</translation>
    </message>
    <message>
      <source>The schedule holds no further doses.</source>
      <translation>Le calendrier ne prévoit plus d’autres doses.</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>Aujourd’hui</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Défaire</translation>
    </message>
    <message>
      <source>Yes, this is today</source>
      <translation>Oui, c’est aujourd’hui</translation>
    </message>
  </context>
  <context>
    <name>Welcome</name>
    <message>
      <source>Drawing the practice children…</source>
      <translation>Dessin des enfants d’entraînement…</translation>
    </message>
    <message>
      <source>For the first desk of a clinic or a programme. It takes two minutes.</source>
      <translation>Pour le premier poste d’un centre ou d’un programme. Cela prend deux minutes.</translation>
    </message>
    <message>
      <source>Forgotten passphrase</source>
      <translation>Phrase secrète oubliée</translation>
    </message>
    <message>
      <source>Join a programme</source>
      <translation>Rejoindre un programme</translation>
    </message>
    <message>
      <source>Passphrase</source>
      <translation>Phrase secrète</translation>
    </message>
    <message>
      <source>Practise</source>
      <translation>S’entraîner</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
      <source>Set up a new register</source>
      <translation>Créer un nouveau registre</translation>
    </message>
    <message>
      <source>Sign in</source>
      <translation>Connexion</translation>
    </message>
    <message>
      <source>There is no register here. If you expected one, check that this is the right stick.</source>
      <translation>Il n’y a pas de registre ici. Si vous en attendiez un, vérifiez que c’est la bonne clé USB.</translation>
    </message>
    <message>
      <source>Try it on made-up children. No camera is needed, and nothing is kept.</source>
      <translation>Essayez avec des enfants fictifs. Aucune caméra n’est nécessaire, et rien n’est conservé.</translation>
    </message>
    <message>
      <source>Welcome</source>
      <translation>Bienvenue</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>Votre nom</translation>
    </message>
  </context>
  <context>
    <name>Withdrawal</name>
    <message>
      <source>Erase fingers and eyes</source>
      <translation>Effacer doigts et yeux</translation>
    </message>
    <message>
      <source>Fingers and eyes are erased</source>
      <translation>Les doigts et les yeux sont effacés</translation>
    </message>
    <message>
      <source>The child's fingers and eyes are erased for good. The name and the doses stay.</source>
      <translation>Les dessins des doigts et des yeux de l’enfant seront effacés définitivement. Le nom et les doses restent.</translation>
    </message>
    <message>
      <source>Who is asking?</source>
      <translation>Qui le demande ?</translation>
    </message>
    <message>
      <source>Withdraw consent</source>
      <translation>Retirer le consentement</translation>
    </message>
  </context>
  <context>
    <name>WrongChild</name>
    <message>
      <source>Doses were saved that day. They stay until you move or undo them under Correct doses.</source>
      <translation>Des doses ont été enregistrées ce jour-là. Elles restent tant que vous ne les déplacez ou ne les retirez pas dans « Corriger des doses ».</translation>
    </message>
    <message>
      <source>Not this child?</source>
      <translation>Ce n’est pas cet enfant ?</translation>
    </message>
    <message>
      <source>The confirmation is undone.</source>
      <translation>La confirmation est défaite.</translation>
    </message>
    <message>
      <source>The confirmation of {date} is undone, and the fingers and eyes stored with it are erased.</source>
      <translation>La confirmation du {date} sera défaite, et les doigts et yeux enregistrés avec elle seront effacés.</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Défaire</translation>
    </message>
  </context>
  <context>
    <name>app</name>
    <message>
      <source>Something went wrong. Check that your last step was saved, then carry on.</source>
      <translation>Un problème est survenu. Vérifiez que votre dernière action est enregistrée, puis continuez.</translation>
    </message>
  </context>
  <context>
    <name>audit</name>
    <message>
      <source>accepted an invitation</source>
      <translation>a accepté une invitation</translation>
    </message>
    <message>
      <source>added an operator</source>
      <translation>a ajouté un utilisateur</translation>
    </message>
    <message>
      <source>confirmed the schedule</source>
      <translation>a confirmé le calendrier</translation>
    </message>
    <message>
      <source>created the register</source>
      <translation>a créé le registre</translation>
    </message>
    <message>
      <source>disabled an operator</source>
      <translation>a désactivé un utilisateur</translation>
    </message>
    <message>
      <source>exported</source>
      <translation>a exporté</translation>
    </message>
    <message>
      <source>imported</source>
      <translation>a importé</translation>
    </message>
    <message>
      <source>invited a desk</source>
      <translation>a invité un poste</translation>
    </message>
    <message>
      <source>made a backup</source>
      <translation>a fait une sauvegarde</translation>
    </message>
    <message>
      <source>printed the overdue list</source>
      <translation>a imprimé la liste des retards</translation>
    </message>
    <message>
      <source>received an exchange file</source>
      <translation>a reçu un fichier d’échange</translation>
    </message>
    <message>
      <source>renamed the site</source>
      <translation>a renommé le site</translation>
    </message>
    <message>
      <source>replaced the recovery key</source>
      <translation>a remplacé la clé de secours</translation>
    </message>
    <message>
      <source>rotated the keys</source>
      <translation>a renouvelé les clés</translation>
    </message>
    <message>
      <source>sent an exchange file</source>
      <translation>a envoyé un fichier d’échange</translation>
    </message>
    <message>
      <source>set a passphrase</source>
      <translation>a défini une phrase secrète</translation>
    </message>
    <message>
      <source>signed in</source>
      <translation>s’est connecté</translation>
    </message>
    <message>
      <source>used the recovery key</source>
      <translation>a utilisé la clé de secours</translation>
    </message>
  </context>
  <context>
    <name>banners</name>
    <message>
      <source>A twin.</source>
      <translation>Enfant jumeau.</translation>
    </message>
    <message>
      <source>Check the baby</source>
      <translation>Vérifier le bébé</translation>
    </message>
    <message>
      <source>Child protection: a match is no proof of custody. Give out no address or phone.</source>
      <translation>Protection de l’enfance : une correspondance ne prouve pas la garde. Ne donnez ni adresse ni téléphone.</translation>
    </message>
    <message>
      <source>Choose</source>
      <translation>Choisir</translation>
    </message>
    <message>
      <source>Confirmed today by finger or eye.</source>
      <translation>Confirmé aujourd’hui par le doigt ou l’œil.</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>Corriger</translation>
    </message>
    <message>
      <source>Make sure which baby this is.</source>
      <translation>Assurez-vous de quel bébé il s’agit.</translation>
    </message>
    <message>
      <source>No fingers or eyes are stored.</source>
      <translation>Aucun doigt ni œil n’est enregistré.</translation>
    </message>
    <message>
      <source>Recorded as moved away, so on no overdue list.</source>
      <translation>Enregistré comme ayant déménagé, donc absent des listes de retard.</translation>
    </message>
    <message>
      <source>Skipped last time: {reason}.</source>
      <translation>Passé la dernière fois : {reason}.</translation>
    </message>
    <message>
      <source>Take them now</source>
      <translation>Les prendre</translation>
    </message>
    <message>
      <source>The baby checked today did not match this record.</source>
      <translation>Le bébé contrôlé aujourd’hui ne correspondait pas à ce dossier.</translation>
    </message>
    <message>
      <source>This child is recorded as deceased. Check that this is the right record.</source>
      <translation>Cet enfant est enregistré comme décédé. Vérifiez que c’est le bon dossier.</translation>
    </message>
    <message>
      <source>This child may have a second record with other doses. Ask a supervisor.</source>
      <translation>Cet enfant a peut-être un second dossier avec d’autres doses. Demandez à un superviseur.</translation>
    </message>
    <message>
      <source>Twin of {names}.</source>
      <translation>Jumeau de {names}.</translation>
    </message>
    <message>
      <source>Two desks disagree about this child's details.</source>
      <translation>Deux postes sont en désaccord sur les informations de cet enfant.</translation>
    </message>
  </context>
  <context>
    <name>candidate</name>
    <message>
      <source>A weak likeness only.</source>
      <translation>Faible ressemblance seulement.</translation>
    </message>
    <message>
      <source>Matches: {positions}</source>
      <translation>Correspond : {positions}</translation>
    </message>
    <message>
      <source>One finger matches, but others do not. It may be an adult's.</source>
      <translation>Un doigt correspond, mais pas les autres. C’est peut-être celui d’un adulte.</translation>
    </message>
  </context>
  <context>
    <name>child</name>
    <message>
      <source>Card {number}</source>
      <translation>Carte {number}</translation>
    </message>
    <message>
      <source>Newborn</source>
      <translation>Nouveau-né</translation>
    </message>
    <message>
      <source>{count} days</source>
      <translation>{count} jours</translation>
    </message>
    <message>
      <source>{count} months</source>
      <translation>{count} mois</translation>
    </message>
    <message>
      <source>{count} weeks</source>
      <translation>{count} semaines</translation>
    </message>
    <message>
      <source>{count} years</source>
      <translation>{count} ans</translation>
    </message>
  </context>
  <context>
    <name>documents</name>
    <message>
      <source>All sites in this register</source>
      <translation>Tous les sites de ce registre</translation>
    </message>
    <message>
      <source>Born</source>
      <translation>Naissance</translation>
    </message>
    <message>
      <source>Born: {date}</source>
      <translation>Naissance : {date}</translation>
    </message>
    <message>
      <source>Boy</source>
      <translation>Garçon</translation>
    </message>
    <message>
      <source>Carer</source>
      <translation>Accompagnant</translation>
    </message>
    <message>
      <source>Carer refused</source>
      <translation>Refus de l’accompagnant</translation>
    </message>
    <message>
      <source>Child</source>
      <translation>Enfant</translation>
    </message>
    <message>
      <source>Child is ill</source>
      <translation>Enfant malade</translation>
    </message>
    <message>
      <source>Children</source>
      <translation>Enfants</translation>
    </message>
    <message>
      <source>Children vaccinated: {children}. Doses given: {doses}.</source>
      <translation>Enfants vaccinés : {children}. Doses administrées : {doses}.</translation>
    </message>
    <message>
      <source>Come back on {date}</source>
      <translation>Revenir le {date}</translation>
    </message>
    <message>
      <source>Contraindicated</source>
      <translation>Contre-indiqué</translation>
    </message>
    <message>
      <source>Coverage</source>
      <translation>Couverture</translation>
    </message>
    <message>
      <source>Coverage and drop-out of infants, last 12 months</source>
      <translation>Couverture et abandon des nourrissons, 12 derniers mois</translation>
    </message>
    <message>
      <source>Daily tally</source>
      <translation>Pointage du jour</translation>
    </message>
    <message>
      <source>Date unknown</source>
      <translation>Date inconnue</translation>
    </message>
    <message>
      <source>Dose</source>
      <translation>Dose</translation>
    </message>
    <message>
      <source>Doses copied from a card, recalled or imported are not counted.</source>
      <translation>Les doses copiées d’une carte, déclarées de mémoire ou importées ne sont pas comptées.</translation>
    </message>
    <message>
      <source>Doses given, by age in months and sex</source>
      <translation>Doses administrées, par âge en mois et par sexe</translation>
    </message>
    <message>
      <source>Drop-out since {dose}</source>
      <translation>Abandon depuis {dose}</translation>
    </message>
    <message>
      <source>Due now: {doses}</source>
      <translation>À faire maintenant : {doses}</translation>
    </message>
    <message>
      <source>Due since</source>
      <translation>Prévu depuis le</translation>
    </message>
    <message>
      <source>Due {date}</source>
      <translation>Prévu le {date}</translation>
    </message>
    <message>
      <source>Girl</source>
      <translation>Fille</translation>
    </message>
    <message>
      <source>Given on</source>
      <translation>Date</translation>
    </message>
    <message>
      <source>Infants</source>
      <translation>Nourrissons</translation>
    </message>
    <message>
      <source>Infants, cumulative</source>
      <translation>Nourrissons, cumul</translation>
    </message>
    <message>
      <source>Lot</source>
      <translation>Lot</translation>
    </message>
    <message>
      <source>Monthly report</source>
      <translation>Rapport mensuel</translation>
    </message>
    <message>
      <source>No place shown</source>
      <translation>Lieu non indiqué</translation>
    </message>
    <message>
      <source>Not given</source>
      <translation>Non administré</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Remarques</translation>
    </message>
    <message>
      <source>Other</source>
      <translation>Autre</translation>
    </message>
    <message>
      <source>Out of stock</source>
      <translation>Rupture de stock</translation>
    </message>
    <message>
      <source>Overdue children: {count}</source>
      <translation>Enfants en retard : {count}</translation>
    </message>
    <message>
      <source>Overdue doses</source>
      <translation>Doses en retard</translation>
    </message>
    <message>
      <source>Place</source>
      <translation>Lieu</translation>
    </message>
    <message>
      <source>Printed on {date} at {site}</source>
      <translation>Imprimé le {date} à {site}</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>Motif</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Cible</translation>
    </message>
    <message>
      <source>Target: the {count} children registered as born in these months. It misses any who never came.</source>
      <translation>Cible : les {count} enfants inscrits comme nés pendant ces mois. Ceux qui ne sont jamais venus n’y figurent pas.</translation>
    </message>
    <message>
      <source>Target: {count} infants a year.</source>
      <translation>Cible : {count} nourrissons par an.</translation>
    </message>
    <message>
      <source>This list holds names. Keep it safe, and destroy it after use.</source>
      <translation>Cette liste contient des noms. Gardez-la en lieu sûr et détruisez-la après usage.</translation>
    </message>
    <message>
      <source>Total</source>
      <translation>Total</translation>
    </message>
    <message>
      <source>Vaccination card</source>
      <translation>Carte de vaccination</translation>
    </message>
    <message>
      <source>Vaccine</source>
      <translation>Vaccin</translation>
    </message>
    <message>
      <source>Vaccines</source>
      <translation>Vaccins</translation>
    </message>
    <message>
      <source>campaign</source>
      <translation>campagne</translation>
    </message>
    <message>
      <source>carer's recall</source>
      <translation>de mémoire</translation>
    </message>
    <message>
      <source>from a card</source>
      <translation>d’après une carte</translation>
    </message>
    <message>
      <source>from a register</source>
      <translation>d’après un registre</translation>
    </message>
    <message>
      <source>outside the schedule</source>
      <translation>hors calendrier</translation>
    </message>
    <message>
      <source>too early, does not count</source>
      <translation>trop tôt, ne compte pas</translation>
    </message>
    <message>
      <source>{date} (estimated)</source>
      <translation>{date} (estimée)</translation>
    </message>
  </context>
  <context>
    <name>doses</name>
    <message>
      <source>If it has not been given yet, wait. If it has, check the date and save what happened.</source>
      <translation>Si elle n’est pas encore administrée, attendez. Sinon, vérifiez la date et enregistrez ce qui a été fait.</translation>
    </message>
    <message>
      <source>It was given: save it</source>
      <translation>Déjà administrée : enregistrer</translation>
    </message>
    <message>
      <source>This will not count</source>
      <translation>Cette dose ne comptera pas</translation>
    </message>
  </context>
  <context>
    <name>hints</name>
    <message>
      <source>Hold still: the picture is blurred.</source>
      <translation>Ne bougez pas : l’image est floue.</translation>
    </message>
    <message>
      <source>It is too dark.</source>
      <translation>Il fait trop sombre.</translation>
    </message>
    <message>
      <source>Move back a little.</source>
      <translation>Reculez un peu.</translation>
    </message>
    <message>
      <source>Move closer.</source>
      <translation>Rapprochez-vous.</translation>
    </message>
    <message>
      <source>Move to the middle of the picture.</source>
      <translation>Placez-vous au centre de l’image.</translation>
    </message>
    <message>
      <source>No fingertip is in the picture.</source>
      <translation>Aucun bout de doigt dans l’image.</translation>
    </message>
    <message>
      <source>No open eye is in the picture.</source>
      <translation>Aucun œil ouvert dans l’image.</translation>
    </message>
    <message>
      <source>Show only the baby's fingertip.</source>
      <translation>Montrez seulement le bout du doigt du bébé.</translation>
    </message>
    <message>
      <source>The iris needs the near-infrared camera; this picture is in colour.</source>
      <translation>L’iris demande la caméra proche infrarouge ; cette image est en couleur.</translation>
    </message>
    <message>
      <source>There is glare: shade or tilt the camera.</source>
      <translation>Il y a un reflet : faites de l’ombre ou inclinez la caméra.</translation>
    </message>
    <message>
      <source>Wait until the eye opens wider.</source>
      <translation>Attendez que l’œil s’ouvre davantage.</translation>
    </message>
    <message>
      <source>Wipe the finger.</source>
      <translation>Essuyez le doigt.</translation>
    </message>
  </context>
  <context>
    <name>labels</name>
    <message>
      <source>Baby of {carer}</source>
      <translation>Bébé de {carer}</translation>
    </message>
    <message>
      <source>Boy of {carer}</source>
      <translation>Garçon de {carer}</translation>
    </message>
    <message>
      <source>Girl of {carer}</source>
      <translation>Fille de {carer}</translation>
    </message>
    <message>
      <source>Unnamed baby</source>
      <translation>Bébé sans nom</translation>
    </message>
    <message>
      <source>Unnamed boy</source>
      <translation>Garçon sans nom</translation>
    </message>
    <message>
      <source>Unnamed girl</source>
      <translation>Fille sans nom</translation>
    </message>
  </context>
  <context>
    <name>office</name>
    <message>
      <source>Band number</source>
      <translation>Numéro de bracelet</translation>
    </message>
    <message>
      <source>Birth order</source>
      <translation>Rang de naissance</translation>
    </message>
    <message>
      <source>Card</source>
      <translation>Carte</translation>
    </message>
    <message>
      <source>Carers</source>
      <translation>Accompagnants</translation>
    </message>
    <message>
      <source>Child protection</source>
      <translation>Protection de l’enfance</translation>
    </message>
    <message>
      <source>Child's name</source>
      <translation>Nom de l’enfant</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>Confirmé</translation>
    </message>
    <message>
      <source>Consent</source>
      <translation>Consentement</translation>
    </message>
    <message>
      <source>Date is an estimate</source>
      <translation>Date estimée</translation>
    </message>
    <message>
      <source>Date of birth</source>
      <translation>Date de naissance</translation>
    </message>
    <message>
      <source>Deceased</source>
      <translation>Décédé</translation>
    </message>
    <message>
      <source>Details changed</source>
      <translation>Informations modifiées</translation>
    </message>
    <message>
      <source>Enrolled</source>
      <translation>Inscription</translation>
    </message>
    <message>
      <source>Erased</source>
      <translation>Effacé</translation>
    </message>
    <message>
      <source>Finger or eye stored</source>
      <translation>Doigt ou œil enregistré</translation>
    </message>
    <message>
      <source>Fingers and eyes skipped</source>
      <translation>Doigts et yeux passés</translation>
    </message>
    <message>
      <source>Fingers and eyes: {biometrics}. Sharing: {sharing}.</source>
      <translation>Doigts et yeux : {biometrics}. Partage : {sharing}.</translation>
    </message>
    <message>
      <source>Hidden</source>
      <translation>Masqué</translation>
    </message>
    <message>
      <source>Identity confirmed</source>
      <translation>Identité confirmée</translation>
    </message>
    <message>
      <source>Inconclusive</source>
      <translation>Non concluant</translation>
    </message>
    <message>
      <source>Linked to another record</source>
      <translation>Relié à un autre dossier</translation>
    </message>
    <message>
      <source>Lives here</source>
      <translation>Habite ici</translation>
    </message>
    <message>
      <source>Lot {lot}</source>
      <translation>Lot {lot}</translation>
    </message>
    <message>
      <source>Marked as not a duplicate</source>
      <translation>Marqué comme non doublon</translation>
    </message>
    <message>
      <source>Mismatch</source>
      <translation>Discordance</translation>
    </message>
    <message>
      <source>Moved away</source>
      <translation>A déménagé</translation>
    </message>
    <message>
      <source>No</source>
      <translation>Non</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Remarques</translation>
    </message>
    <message>
      <source>Operator</source>
      <translation>Utilisateur</translation>
    </message>
    <message>
      <source>Other names</source>
      <translation>Autres noms</translation>
    </message>
    <message>
      <source>Queued as a possible duplicate</source>
      <translation>Signalé comme doublon possible</translation>
    </message>
    <message>
      <source>Recorded as a twin</source>
      <translation>Enregistré comme jumeau</translation>
    </message>
    <message>
      <source>Sex</source>
      <translation>Sexe</translation>
    </message>
    <message>
      <source>Site</source>
      <translation>Site</translation>
    </message>
    <message>
      <source>Status</source>
      <translation>Statut</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>Contrôle du bébé</translation>
    </message>
    <message>
      <source>Time of birth</source>
      <translation>Heure de naissance</translation>
    </message>
    <message>
      <source>Undone</source>
      <translation>Défait</translation>
    </message>
    <message>
      <source>Village or block</source>
      <translation>Village ou bloc</translation>
    </message>
    <message>
      <source>What</source>
      <translation>Quoi</translation>
    </message>
    <message>
      <source>When</source>
      <translation>Quand</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>Oui</translation>
    </message>
    <message>
      <source>by card</source>
      <translation>par la carte</translation>
    </message>
    <message>
      <source>by details</source>
      <translation>par les informations</translation>
    </message>
    <message>
      <source>by finger or eye</source>
      <translation>par le doigt ou l’œil</translation>
    </message>
    <message>
      <source>moved to another child</source>
      <translation>déplacé vers un autre enfant</translation>
    </message>
    <message>
      <source>replaced by a newer capture</source>
      <translation>remplacé par une prise plus récente</translation>
    </message>
  </context>
  <context>
    <name>positions</name>
    <message>
      <source>Left eye</source>
      <translation>Œil gauche</translation>
    </message>
    <message>
      <source>Left index finger</source>
      <translation>Index gauche</translation>
    </message>
    <message>
      <source>Left thumb</source>
      <translation>Pouce gauche</translation>
    </message>
    <message>
      <source>Right eye</source>
      <translation>Œil droit</translation>
    </message>
    <message>
      <source>Right index finger</source>
      <translation>Index droit</translation>
    </message>
    <message>
      <source>Right thumb</source>
      <translation>Pouce droit</translation>
    </message>
    <message>
      <source>{position} is left out. {problem}</source>
      <translation>{position} : écarté. {problem}</translation>
    </message>
  </context>
  <context>
    <name>problems</name>
    <message>
      <source>The same finger or eye was captured twice.</source>
      <translation>Le même doigt ou le même œil a été pris deux fois.</translation>
    </message>
    <message>
      <source>This does not match the good sample on this child's record; if that one is wrong, remove it first.</source>
      <translation>Ceci ne correspond pas au bon échantillon du dossier de cet enfant ; si celui-là est faux, supprimez-le d’abord.</translation>
    </message>
    <message>
      <source>This is already on another child's record; it may be an adult's.</source>
      <translation>Ceci figure déjà dans le dossier d’un autre enfant ; c’est peut-être celui d’un adulte.</translation>
    </message>
    <message>
      <source>This is the twin's: the same baby was captured twice.</source>
      <translation>C’est celui du jumeau : le même bébé a été pris deux fois.</translation>
    </message>
  </context>
  <context>
    <name>rail</name>
    <message>
      <source>Backup</source>
      <translation>Sauvegarde</translation>
    </message>
    <message>
      <source>Cameras</source>
      <translation>Caméras</translation>
    </message>
    <message>
      <source>Close the day</source>
      <translation>Fin de journée</translation>
    </message>
    <message>
      <source>Enrol</source>
      <translation>Inscrire</translation>
    </message>
    <message>
      <source>Exchange</source>
      <translation>Échange</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>Retrouver</translation>
    </message>
    <message>
      <source>Home</source>
      <translation>Accueil</translation>
    </message>
    <message>
      <source>Name or card</source>
      <translation>Nom ou carte</translation>
    </message>
    <message>
      <source>Office</source>
      <translation>Gestion</translation>
    </message>
    <message>
      <source>Reports</source>
      <translation>Rapports</translation>
    </message>
    <message>
      <source>Swap check</source>
      <translation>Contrôle bébé</translation>
    </message>
  </context>
  <context>
    <name>refusals</name>
    <message>
      <source>A child can have at most {limit} carers and as many other names.</source>
      <translation>Un enfant peut avoir au plus {limit} accompagnants et autant d’autres noms.</translation>
    </message>
    <message>
      <source>A dose cannot be dated before the child's birth; check both dates.</source>
      <translation>Une dose ne peut pas précéder la naissance de l’enfant ; vérifiez les deux dates.</translation>
    </message>
    <message>
      <source>A dose cannot be dated in the future.</source>
      <translation>Une dose ne peut pas être datée dans le futur.</translation>
    </message>
    <message>
      <source>A dose given here needs its date.</source>
      <translation>Une dose administrée ici doit être datée.</translation>
    </message>
    <message>
      <source>A line list can be at most {limit} MB; split it.</source>
      <translation>Une liste ne peut pas dépasser {limit} Mo ; divisez-la.</translation>
    </message>
    <message>
      <source>A line list can have at most {limit} rows; split it.</source>
      <translation>Une liste ne peut pas dépasser {limit} lignes ; divisez-la.</translation>
    </message>
    <message>
      <source>A mapping file is for the DHIS2 format only.</source>
      <translation>Un fichier de correspondance ne sert qu’au format DHIS2.</translation>
    </message>
    <message>
      <source>A name or note can be at most {limit} characters long.</source>
      <translation>Un nom ou une remarque ne peut pas dépasser {limit} caractères.</translation>
    </message>
    <message>
      <source>A recorded dose is dated before that date of birth; undo the dose first if it is wrong.</source>
      <translation>Une dose enregistrée précède cette date de naissance ; si la dose est fausse, annulez-la d’abord.</translation>
    </message>
    <message>
      <source>A row needs an id, or two of name, date of birth and carer.</source>
      <translation>Une ligne doit avoir un identifiant, ou deux éléments parmi nom, date de naissance et accompagnant.</translation>
    </message>
    <message>
      <source>A schedule can be based on who or india, not on {name}.</source>
      <translation>Un calendrier peut se baser sur who ou india, pas sur {name}.</translation>
    </message>
    <message>
      <source>A sheet reaches as far as cell {cell}; delete the stray cells, or split it.</source>
      <translation>Une feuille s’étend jusqu’à la cellule {cell} ; supprimez les cellules isolées ou divisez-la.</translation>
    </message>
    <message>
      <source>A vaccine cannot be both given and not given.</source>
      <translation>Un vaccin ne peut pas être à la fois administré et non administré.</translation>
    </message>
    <message>
      <source>Another program is using this register; close it first.</source>
      <translation>Un autre programme utilise ce registre ; fermez-le d’abord.</translation>
    </message>
    <message>
      <source>Check the schedule, then tick the box.</source>
      <translation>Vérifiez le calendrier, puis cochez la case.</translation>
    </message>
    <message>
      <source>Choose the file first.</source>
      <translation>Choisissez d’abord le fichier.</translation>
    </message>
    <message>
      <source>Choose the vaccine.</source>
      <translation>Choisissez le vaccin.</translation>
    </message>
    <message>
      <source>Fingers and eyes are stored only with the carer's recorded consent.</source>
      <translation>Les doigts et les yeux ne sont conservés qu’avec le consentement enregistré de l’accompagnant.</translation>
    </message>
    <message>
      <source>First say whether this is the same child.</source>
      <translation>Indiquez d’abord s’il s’agit du même enfant.</translation>
    </message>
    <message>
      <source>In row {row} the day and the month could be either way round; give the date order.</source>
      <translation>À la ligne {row}, le jour et le mois peuvent être inversés ; indiquez l’ordre des dates.</translation>
    </message>
    <message>
      <source>Line {line} has a quotation mark out of place, or is not CSV.</source>
      <translation>La ligne {line} a un guillemet mal placé, ou n’est pas du CSV.</translation>
    </message>
    <message>
      <source>Names are never left unencrypted on the register's stick; choose another drive.</source>
      <translation>Aucun nom n’est laissé en clair sur la clé USB du registre ; choisissez un autre disque.</translation>
    </message>
    <message>
      <source>No camera is plugged in; cards and names still work.</source>
      <translation>Aucune caméra n’est branchée ; les cartes et les noms fonctionnent toujours.</translation>
    </message>
    <message>
      <source>No header row was found; the list needs column titles such as name, born, sex and carer.</source>
      <translation>Aucune ligne d’en-tête trouvée ; la liste doit avoir des titres de colonnes tels que name, born, sex et carer.</translation>
    </message>
    <message>
      <source>Only a supervisor can do this.</source>
      <translation>Seul un superviseur peut le faire.</translation>
    </message>
    <message>
      <source>Part of the register is damaged; a check will say what is still readable.</source>
      <translation>Une partie du registre est endommagée ; une vérification dira ce qui reste lisible.</translation>
    </message>
    <message>
      <source>Practice children are never saved or sent to another desk.</source>
      <translation>Les enfants d’entraînement ne sont jamais enregistrés ni envoyés à un autre poste.</translation>
    </message>
    <message>
      <source>Recognition does not work on this computer; use cards and names, and report it.</source>
      <translation>La reconnaissance ne fonctionne pas sur cet ordinateur ; utilisez les cartes et les noms, et signalez-le.</translation>
    </message>
    <message>
      <source>Record both answers. If nobody can be asked, choose No.</source>
      <translation>Notez les deux réponses. Si personne ne peut répondre, choisissez Non.</translation>
    </message>
    <message>
      <source>Series {series} expires before its doses can be given.</source>
      <translation>La série {series} expire avant que ses doses puissent être administrées.</translation>
    </message>
    <message>
      <source>Series {series} must follow an earlier series of the same antigen.</source>
      <translation>La série {series} doit suivre une série antérieure du même antigène.</translation>
    </message>
    <message>
      <source>Series {series} must list its catch-up plans from youngest to oldest.</source>
      <translation>La série {series} doit classer ses rattrapages du plus jeune au plus âgé.</translation>
    </message>
    <message>
      <source>Series {series} offers {vaccine}, which is not a known vaccine against {antigen}.</source>
      <translation>La série {series} propose {vaccine}, qui n’est pas un vaccin connu contre {antigen}.</translation>
    </message>
    <message>
      <source>That cannot be today's date.</source>
      <translation>Ce ne peut pas être la date du jour.</translation>
    </message>
    <message>
      <source>That date of birth is over {years} years ago; check its year and calendar.</source>
      <translation>Cette date de naissance remonte à plus de {years} ans ; vérifiez l’année et le calendrier.</translation>
    </message>
    <message>
      <source>That dose is already recorded without that lot number; undo it first to change the lot.</source>
      <translation>Cette dose est déjà enregistrée sans ce numéro de lot ; annulez-la d’abord pour changer le lot.</translation>
    </message>
    <message>
      <source>That dose is not on this child's record.</source>
      <translation>Cette dose n’est pas dans le dossier de cet enfant.</translation>
    </message>
    <message>
      <source>That file is too large to be a schedule.</source>
      <translation>Ce fichier est trop gros pour être un calendrier.</translation>
    </message>
    <message>
      <source>That is not a date; write it like 2026-03-25 or 25 March 2026.</source>
      <translation>Ce n’est pas une date ; écrivez par exemple 2026-03-25 ou 25 mars 2026.</translation>
    </message>
    <message>
      <source>That is not a month; write it like 2026-03 or March 2026.</source>
      <translation>Ce n’est pas un mois ; écrivez par exemple 2026-03 ou mars 2026.</translation>
    </message>
    <message>
      <source>That is not a time of day; write it like 14:30.</source>
      <translation>Ce n’est pas une heure ; écrivez par exemple 14:30.</translation>
    </message>
    <message>
      <source>That is not the key that was shown; look at it again and correct your paper.</source>
      <translation>Ce n’est pas la clé affichée ; regardez-la de nouveau et corrigez votre papier.</translation>
    </message>
    <message>
      <source>That is not this register's recovery key.</source>
      <translation>Ce n’est pas la clé de secours de ce registre.</translation>
    </message>
    <message>
      <source>That month has not begun.</source>
      <translation>Ce mois n’a pas commencé.</translation>
    </message>
    <message>
      <source>That name is kept for registers; choose another.</source>
      <translation>Ce nom est réservé aux registres ; choisissez-en un autre.</translation>
    </message>
    <message>
      <source>That passphrase is too easy to guess; use four unrelated words.</source>
      <translation>Cette phrase secrète est trop facile à deviner ; prenez quatre mots sans rapport entre eux.</translation>
    </message>
    <message>
      <source>That record is not linked to another.</source>
      <translation>Ce dossier n’est relié à aucun autre.</translation>
    </message>
    <message>
      <source>That sample is not on this child's record.</source>
      <translation>Cet échantillon n’est pas dans le dossier de cet enfant.</translation>
    </message>
    <message>
      <source>That vaccine is unknown; choose from {names}.</source>
      <translation>Ce vaccin est inconnu ; choisissez parmi {names}.</translation>
    </message>
    <message>
      <source>That visit is not on this child's record.</source>
      <translation>Cette visite n’est pas dans le dossier de cet enfant.</translation>
    </message>
    <message>
      <source>The backup did not read back whole, and was not kept; check the register and the stick.</source>
      <translation>La sauvegarde n’a pas pu être relue en entier et n’a pas été gardée ; vérifiez le registre et la clé USB.</translation>
    </message>
    <message>
      <source>The birth order must be from 1 to {limit}.</source>
      <translation>Le rang de naissance doit être compris entre 1 et {limit}.</translation>
    </message>
    <message>
      <source>The code does not open this invitation: it is mistyped, or the file is damaged.</source>
      <translation>Le code n’ouvre pas cette invitation : il est mal saisi, ou le fichier est endommagé.</translation>
    </message>
    <message>
      <source>The computer's date, {today}, looks wrong.</source>
      <translation>La date de l’ordinateur, {today}, semble fausse.</translation>
    </message>
    <message>
      <source>The date of birth is in the future.</source>
      <translation>La date de naissance est dans le futur.</translation>
    </message>
    <message>
      <source>The day and the month could be either way round; write it like 2026-03-25 or 25 March 2026.</source>
      <translation>Le jour et le mois peuvent être inversés ; écrivez par exemple 2026-03-25 ou 25 mars 2026.</translation>
    </message>
    <message>
      <source>The document's file name must end in .pdf.</source>
      <translation>Le nom du document doit se terminer par .pdf.</translation>
    </message>
    <message>
      <source>The dose is already on that child's record.</source>
      <translation>La dose est déjà dans le dossier de cet enfant.</translation>
    </message>
    <message>
      <source>The file's encoding is not {name}; save it as CSV UTF-8, or give its encoding, such as cp1252.</source>
      <translation>L’encodage du fichier n’est pas {name} ; enregistrez-le en CSV UTF-8, ou indiquez son encodage, par exemple cp1252.</translation>
    </message>
    <message>
      <source>The folder {folder} cannot be made: {reason}.</source>
      <translation>Impossible de créer le dossier {folder} : {reason}.</translation>
    </message>
    <message>
      <source>The last supervisor cannot be disabled.</source>
      <translation>Le dernier superviseur ne peut pas être désactivé.</translation>
    </message>
    <message>
      <source>The list has a column of vaccines, but none titled date for the day that each was given.</source>
      <translation>La liste a une colonne de vaccins, mais aucune intitulée date pour le jour de chaque dose.</translation>
    </message>
    <message>
      <source>The mapping has a mistake (ids are 11 letters and digits): {cause}.</source>
      <translation>Le fichier de correspondance contient une erreur (un identifiant compte 11 lettres et chiffres) : {cause}.</translation>
    </message>
    <message>
      <source>The mapping must name the data element for the vaccine.</source>
      <translation>Le fichier de correspondance doit nommer l’élément de données du vaccin.</translation>
    </message>
    <message>
      <source>The name or the passphrase is wrong.</source>
      <translation>Le nom ou la phrase secrète est incorrect.</translation>
    </message>
    <message>
      <source>The printer did not take the document.</source>
      <translation>L’imprimante n’a pas accepté le document.</translation>
    </message>
    <message>
      <source>The register cannot be reached, so this was not saved; put the same stick back in.</source>
      <translation>Le registre est inaccessible, donc ceci n’a pas été enregistré ; rebranchez la même clé USB.</translation>
    </message>
    <message>
      <source>The register has reached FAT32's 4 GiB, so this was not saved; move it to an exFAT stick.</source>
      <translation>Le registre a atteint la limite de 4 Gio de FAT32, donc ceci n’a pas été enregistré ; déplacez-le sur une clé exFAT.</translation>
    </message>
    <message>
      <source>The register is closed.</source>
      <translation>Le registre est fermé.</translation>
    </message>
    <message>
      <source>The register is damaged; call a supervisor, and keep every backup.</source>
      <translation>Le registre est endommagé ; appelez un superviseur et gardez toutes les sauvegardes.</translation>
    </message>
    <message>
      <source>The register is nearing FAT32's limit of 4 GiB; move it to a stick formatted as exFAT.</source>
      <translation>Le registre approche de la limite de 4 Gio de FAT32 ; déplacez-le sur une clé formatée en exFAT.</translation>
    </message>
    <message>
      <source>The row has more cells than the header; a separator inside a cell needs quotation marks.</source>
      <translation>La ligne a plus de cellules que l’en-tête ; un séparateur dans une cellule demande des guillemets.</translation>
    </message>
    <message>
      <source>The schedule defines {name} twice.</source>
      <translation>Le calendrier définit {name} deux fois.</translation>
    </message>
    <message>
      <source>The schedule has a mistake (times look like 15d, 6w, 9m, 5y): {cause}.</source>
      <translation>Le calendrier contient une erreur (les durées s’écrivent 15d, 6w, 9m, 5y) : {cause}.</translation>
    </message>
    <message>
      <source>The schedule has no series of doses.</source>
      <translation>Le calendrier ne contient aucune série de doses.</translation>
    </message>
    <message>
      <source>The schedule is not a TOML file in UTF-8: {cause}.</source>
      <translation>Le calendrier n’est pas un fichier TOML en UTF-8 : {cause}.</translation>
    </message>
    <message>
      <source>The schedule leaves out {name}, which is not one of its series.</source>
      <translation>Le calendrier exclut {name}, qui n’est pas l’une de ses séries.</translation>
    </message>
    <message>
      <source>The sex must be written as female or male, or F or M.</source>
      <translation>Le sexe doit s’écrire female ou male, ou F ou M.</translation>
    </message>
    <message>
      <source>The site and the operator each need a name.</source>
      <translation>Le site et l’utilisateur doivent chacun avoir un nom.</translation>
    </message>
    <message>
      <source>The stick is full, so this was not saved; make room on it and try again.</source>
      <translation>La clé USB est pleine, donc ceci n’a pas été enregistré ; libérez de la place et réessayez.</translation>
    </message>
    <message>
      <source>The stick is nearly full; make room on it.</source>
      <translation>La clé USB est presque pleine ; libérez de la place.</translation>
    </message>
    <message>
      <source>The stick is read-only or failing, so this was not saved; check its lock switch and try again.</source>
      <translation>La clé USB est en lecture seule ou défaillante, donc ceci n’a pas été enregistré ; vérifiez son verrou et réessayez.</translation>
    </message>
    <message>
      <source>The stick is read-only, so nothing can be saved; check its lock switch.</source>
      <translation>La clé USB est en lecture seule, donc rien ne peut être enregistré ; vérifiez son verrou.</translation>
    </message>
    <message>
      <source>The two passphrases differ; type them again.</source>
      <translation>Les deux phrases secrètes diffèrent ; saisissez-les de nouveau.</translation>
    </message>
    <message>
      <source>The value under {column} cannot be read; dates look like 2026-03-25.</source>
      <translation>La valeur sous {column} est illisible ; les dates s’écrivent 2026-03-25.</translation>
    </message>
    <message>
      <source>The workbook is damaged or has a password; open it and save a plain copy.</source>
      <translation>Le classeur est endommagé ou protégé par un mot de passe ; ouvrez-le et enregistrez une copie simple.</translation>
    </message>
    <message>
      <source>There is already a register in {folder}, and it is never overwritten.</source>
      <translation>Il y a déjà un registre dans {folder}, et il n’est jamais écrasé.</translation>
    </message>
    <message>
      <source>There is already an operator of that name.</source>
      <translation>Un utilisateur porte déjà ce nom.</translation>
    </message>
    <message>
      <source>There is no encoding called {name}.</source>
      <translation>Il n’y a pas d’encodage nommé {name}.</translation>
    </message>
    <message>
      <source>There is no file {file}.</source>
      <translation>Le fichier {file} n’existe pas.</translation>
    </message>
    <message>
      <source>There is no operator of that name.</source>
      <translation>Aucun utilisateur ne porte ce nom.</translation>
    </message>
    <message>
      <source>There is no recent backup; changes not backed up: {count}.</source>
      <translation>Il n’y a pas de sauvegarde récente ; modifications non sauvegardées : {count}.</translation>
    </message>
    <message>
      <source>There is no register in {folder}.</source>
      <translation>Il n’y a pas de registre dans {folder}.</translation>
    </message>
    <message>
      <source>There is no schedule {name}; choose who, india or a TOML file.</source>
      <translation>Le calendrier {name} n’existe pas ; choisissez who, india ou un fichier TOML.</translation>
    </message>
    <message>
      <source>There is no such child in this register.</source>
      <translation>Cet enfant n’est pas dans ce registre.</translation>
    </message>
    <message>
      <source>These are already one record.</source>
      <translation>C’est déjà un seul dossier.</translation>
    </message>
    <message>
      <source>These two are recorded as twins, and twins are never merged.</source>
      <translation>Ces deux enfants sont enregistrés comme jumeaux, et des jumeaux ne sont jamais fusionnés.</translation>
    </message>
    <message>
      <source>This child is recorded as deceased; check that this is the right record.</source>
      <translation>Cet enfant est enregistré comme décédé ; vérifiez que c’est le bon dossier.</translation>
    </message>
    <message>
      <source>This child was erased from the register, and is not brought back.</source>
      <translation>Cet enfant a été effacé du registre et n’y est pas remis.</translation>
    </message>
    <message>
      <source>This invitation is older than this desk's programme key; ask for a new one.</source>
      <translation>Cette invitation est plus ancienne que la clé de programme de ce poste ; demandez-en une nouvelle.</translation>
    </message>
    <message>
      <source>This is not the register as it was left, so this was not saved; sign in again.</source>
      <translation>Le registre n’est plus tel qu’il a été laissé, donc ceci n’a pas été enregistré ; reconnectez-vous.</translation>
    </message>
    <message>
      <source>This register has several operators; give your name.</source>
      <translation>Ce registre a plusieurs utilisateurs ; indiquez votre nom.</translation>
    </message>
    <message>
      <source>This register was written by a newer kiosk, or is damaged; upgrade the program first.</source>
      <translation>Ce registre vient d’une version plus récente, ou est endommagé ; mettez d’abord le logiciel à jour.</translation>
    </message>
    <message>
      <source>Those samples are already on that child's record.</source>
      <translation>Ces échantillons sont déjà dans le dossier de cet enfant.</translation>
    </message>
    <message>
      <source>Two children share that card number; search for it, and choose by name.</source>
      <translation>Deux enfants ont ce numéro de carte ; recherchez-le et choisissez d’après le nom.</translation>
    </message>
    <message>
      <source>Two doses of one vaccine cannot have the same date.</source>
      <translation>Deux doses d’un même vaccin ne peuvent pas avoir la même date.</translation>
    </message>
    <message>
      <source>Write the recovery key down, then type it back.</source>
      <translation>Notez la clé de secours, puis saisissez-la.</translation>
    </message>
    <message>
      <source>You cannot disable yourself; ask another supervisor.</source>
      <translation>Vous ne pouvez pas vous désactiver vous-même ; demandez à un autre superviseur.</translation>
    </message>
    <message>
      <source>{file} already exists and is something else; choose another name.</source>
      <translation>{file} existe déjà et contient autre chose ; choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{file} cannot be read: {reason}.</source>
      <translation>Impossible de lire {file} : {reason}.</translation>
    </message>
    <message>
      <source>{file} is damaged or incomplete; ask for it to be sent again.</source>
      <translation>{file} est endommagé ou incomplet ; demandez qu’on le renvoie.</translation>
    </message>
    <message>
      <source>{file} is damaged, or has over {limit} megapixels.</source>
      <translation>{file} est endommagé ou dépasse {limit} mégapixels.</translation>
    </message>
    <message>
      <source>{file} is damaged, so nothing was restored; try an earlier backup.</source>
      <translation>{file} est endommagé, donc rien n’a été restauré ; essayez une sauvegarde antérieure.</translation>
    </message>
    <message>
      <source>{file} is empty, or is not a file.</source>
      <translation>{file} est vide ou n’est pas un fichier.</translation>
    </message>
    <message>
      <source>{file} is from a newer kiosk, or is damaged; upgrade the program first.</source>
      <translation>{file} vient d’une version plus récente, ou est endommagé ; mettez d’abord le logiciel à jour.</translation>
    </message>
    <message>
      <source>{file} is from a newer kiosk; upgrade the program first.</source>
      <translation>{file} vient d’une version plus récente ; mettez d’abord le logiciel à jour.</translation>
    </message>
    <message>
      <source>{file} is from another programme; the desks must first join by invitation.</source>
      <translation>{file} vient d’un autre programme ; les postes doivent d’abord se relier par invitation.</translation>
    </message>
    <message>
      <source>{file} is larger than {limit} MB.</source>
      <translation>{file} dépasse {limit} Mo.</translation>
    </message>
    <message>
      <source>{file} is missing or damaged; copy the program to the stick again.</source>
      <translation>{file} est absent ou endommagé ; recopiez le logiciel sur la clé USB.</translation>
    </message>
    <message>
      <source>{file} is not a file.</source>
      <translation>{file} n’est pas un fichier.</translation>
    </message>
    <message>
      <source>{file} is not a mapping file.</source>
      <translation>{file} n’est pas un fichier de correspondance.</translation>
    </message>
    <message>
      <source>{file} is not a picture that can be read; use JPEG, PNG, TIFF or BMP.</source>
      <translation>{file} n’est pas une image lisible ; utilisez JPEG, PNG, TIFF ou BMP.</translation>
    </message>
    <message>
      <source>{file} is not a video that can be played.</source>
      <translation>{file} n’est pas une vidéo lisible.</translation>
    </message>
    <message>
      <source>{file} is not the right kind of file, or is damaged.</source>
      <translation>{file} n’est pas le bon type de fichier, ou est endommagé.</translation>
    </message>
    <message>
      <source>{file} uses a newer programme key; ask that desk for an invitation.</source>
      <translation>{file} utilise une clé de programme plus récente ; demandez une invitation à ce poste.</translation>
    </message>
    <message>
      <source>{file} uses a retired programme key; invite that desk again.</source>
      <translation>{file} utilise une clé de programme retirée ; invitez de nouveau ce poste.</translation>
    </message>
    <message>
      <source>{file} was not saved: {reason}.</source>
      <translation>{file} n’a pas été enregistré : {reason}.</translation>
    </message>
    <message>
      <source>{file} was not saved; check that its stick has room.</source>
      <translation>{file} n’a pas été enregistré ; vérifiez qu’il reste de la place sur sa clé USB.</translation>
    </message>
  </context>
  <context>
    <name>sites</name>
    <message>
      <source>and {count} more</source>
      <translation>et {count} de plus</translation>
    </message>
    <message>
      <source>{site} (to {date})</source>
      <translation>{site} (jusqu’au {date})</translation>
    </message>
    <message>
      <source>{site} only</source>
      <translation>{site} seulement</translation>
    </message>
  </context>
  <context>
    <name>skips</name>
    <message>
      <source>An injury or a dressing</source>
      <translation>Une blessure ou un pansement</translation>
    </message>
    <message>
      <source>No time today</source>
      <translation>Pas le temps aujourd’hui</translation>
    </message>
    <message>
      <source>The baby is unsettled</source>
      <translation>Le bébé est agité</translation>
    </message>
    <message>
      <source>The camera is not working</source>
      <translation>La caméra ne fonctionne pas</translation>
    </message>
    <message>
      <source>The carer said no</source>
      <translation>L’accompagnant a refusé</translation>
    </message>
    <message>
      <source>The prints are too faint</source>
      <translation>Les empreintes sont trop pâles</translation>
    </message>
  </context>
</TS>

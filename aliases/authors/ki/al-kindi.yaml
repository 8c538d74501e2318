id: al-kindi
name:
  ar: يعقوب بن إسحاق الكندي
  en: Ya'qub ibn Ishaq al-Kindi
  translit: Yaʻqūb ibn Isḥāq al-Kindī
born: about 185
died: about 256
prominence: 5
regions:
  - iraq
aliases:
  known-as:
    - الكندي
  full:
    - يعقوب بن إسحاق بن الصباح
  kunya:
    - أبو يوسف
  nisba:
    - الكندي
  epithet:
    - فيلسوف العرب
  exonym:
    - Alkindus
    - Alchindus
    - Alkindi
ids:
  openiti: 0256IbnIshaqKindi
  viaf: "191558085"
note: Philosopher and scientist of Baghdad, called the philosopher of the Arabs.
review:
  status: model-labelled

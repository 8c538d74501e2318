id: al-kindi
name:
  ar: يعقوب بن إسحاق الكندي
  en: Ya'qub ibn Ishaq al-Kindi
  translit: Yaʻqūb ibn Isḥāq al-Kindī
born: about 185
died: about 256
prominence: 5
fields:
  - philosopher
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
  tdv: kindi-yakub-b-ishak
note: Philosopher and scientist of Baghdad, called the philosopher of the Arabs.
sources:
  - work: kahhala
    at: 13/244
    for:
      - name
    says:
      died: 252
  - work: hadiyya
    at: 2/537
    for:
      - name
  - work: tdv
    at: kindi-yakub-b-ishak
    for:
      - name
review:
  status: model-labelled

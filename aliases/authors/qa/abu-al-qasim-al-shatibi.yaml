id: abu-al-qasim-al-shatibi
name:
  ar: القاسم بن فيره الشاطبي
  en: al-Qasim ibn Firruh al-Shatibi
  translit: al-Qāsim ibn Firruh al-Shāṭibī
born: 538
died: 590
prominence: 4
tradition: sunni
fields:
  - reciter
regions:
  - andalus
  - egypt
aliases:
  known-as:
    - الشاطبي
    - الشاطبي المقرئ
  full:
    - القاسم بن فيره بن خلف
  kunya:
    - أبو القاسم
    - أبو محمد
  nisba:
    - الشاطبي
    - الرعيني
    - الأندلسي
  epithet:
    - صاحب الشاطبية
ids:
  shamela: 1062
  openiti: 0590IbnFirruhShatibi
  wikidata: Q12182523
  viaf: "13726755"
  tdv: satibi-kasim-b-firruh
note: Qur'an reader and author of the Shatibiyya, not the legal theorist Abu Ishaq al-Shatibi.
sources:
  - work: kahhala
    at: 8/110
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/828
    for:
      - name
      - died
    says:
      born: 528
  - work: tdv
    at: satibi-kasim-b-firruh
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: jafar-al-barzanji
name:
  ar: جعفر البرزنجي
  en: Ja'far al-Barzanji
  translit: Jaʻfar al-Barzanjī
born: about 1126
died: 1177
prominence: 3
school: shafii
tradition: sunni
fields:
  - jurist
regions:
  - hijaz
aliases:
  known-as:
    - البرزنجي
  full:
    - جعفر بن حسن بن عبد الكريم
  laqab:
    - زين العابدين
  nisba:
    - البرزنجي
    - المدني
    - الشافعي
ids:
  viaf: "314817573"
sources:
  - work: kahhala
    at: 3/137
    for:
      - name
  - work: hadiyya
    at: 1/255
    for:
      - name
      - died
review:
  status: model-labelled

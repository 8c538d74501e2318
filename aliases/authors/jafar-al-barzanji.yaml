id: jafar-al-barzanji
name:
  ar: جعفر البرزنجي
  en: Ja'far al-Barzanji
died: 1177
prominence: 3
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
review:
  status: model-labelled

id: zayn-al-din-ibn-al-kharrat
name:
  ar: زين الدين ابن الخراط
  en: Zayn al-Din Ibn al-Kharrat
  translit: Zayn al-Dīn Ibn al-Kharrāṭ
died: 840
prominence: 1
school: shafii
fields:
  - poet
aliases:
  full:
    - عبد الرحمن بن محمد
  kunya:
    - أبو الفضل
  nisba:
    - الحموي
sources:
  - work: kahhala
    at: 5/175
    for:
      - name
      - died
  - work: hadiyya
    at: 1/530
    for:
      - name
      - died
review:
  status: model-labelled

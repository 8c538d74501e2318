id: izz-al-din-ibn-al-furat
name:
  ar: عز الدين ابن الفرات
  en: Izz al-Din Ibn al-Furat
  translit: ʻIzz al-Dīn Ibn al-Furāt
died: 851
prominence: 1
school: hanafi
fields:
  - jurist
  - traditionist
regions:
  - egypt
aliases:
  known-as:
    - ابن الفرات
  full:
    - عبد الرحيم بن محمد بن عبد الرحيم
  nisba:
    - القاهري
sources:
  - work: kahhala
    at: 5/212
    for:
      - name
      - died
  - work: hadiyya
    at: 1/562
    for:
      - name
      - died
review:
  status: model-labelled

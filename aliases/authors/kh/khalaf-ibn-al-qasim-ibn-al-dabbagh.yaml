id: khalaf-ibn-al-qasim-ibn-al-dabbagh
name:
  ar: خلف بن القاسم ابن الدباغ
  en: Khalaf ibn al-Qasim Ibn al-Dabbagh
  translit: Khalaf ibn al-Qāsim Ibn al-Dabbāgh
died: 393
prominence: 2
fields:
  - traditionist
regions:
  - andalus
aliases:
  known-as:
    - ابن الدباغ
  full:
    - خلف بن القاسم بن سهل
  kunya:
    - أبو القاسم
  nisba:
    - الأزدي
    - القرطبي
ids:
  tdv: ibnud-debbag-ebul-kasim
sources:
  - work: kahhala
    at: 4/107
    for:
      - name
      - died
  - work: hadiyya
    at: 1/348
    for:
      - name
      - died
  - work: tdv
    at: ibnud-debbag-ebul-kasim
    for:
      - name
      - died
review:
  status: model-labelled

id: ali-ibn-al-qasim-ibn-yunush
name:
  ar: علي بن القاسم بن يونش
  en: Ali ibn al-Qasim ibn Yunush
  translit: ʻAlī ibn al-Qāsim ibn Yūnush
died: 605
prominence: 1
fields:
  - grammarian
aliases:
  kunya:
    - أبو الحسن
  nisba:
    - الإشبيلي
sources:
  - work: kahhala
    at: 7/169
    for:
      - name
      - died
  - work: hadiyya
    at: 1/704
    for:
      - name
      - died
review:
  status: model-labelled

id: hibat-allah-ibn-al-qattan
name:
  ar: هبة الله ابن القطان
  en: Hibat Allah Ibn al-Qattan
  translit: Hibat Allāh Ibn al-Qaṭṭān
died: 558
prominence: 1
fields:
  - poet
  - physician
regions:
  - iraq
aliases:
  full:
    - هبة الله بن الفضل
  kunya:
    - أبو القاسم
  nisba:
    - البغدادي
sources:
  - work: hadiyya
    at: 2/505
    for:
      - name
      - died
review:
  status: model-labelled

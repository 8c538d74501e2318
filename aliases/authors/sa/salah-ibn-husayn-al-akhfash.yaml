id: salah-ibn-husayn-al-akhfash
name:
  ar: صلاح بن حسين الأخفش
  en: Salah ibn Husayn al-Akhfash
died: 1142
prominence: 1
fields:
  - grammarian
  - jurist
regions:
  - yemen
aliases:
  full:
    - صلاح بن حسين بن يحيى بن علي
  nisba:
    - الصنعاني
    - الشبامي
    - اليمني
sources:
  - work: kahhala
    at: 5/21
    for:
      - name
      - died
  - work: hadiyya
    at: 1/427
    for:
      - name
      - died
review:
  status: model-labelled

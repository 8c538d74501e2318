id: fakhr-al-muhaqqiqin
name:
  ar: فخر المحققين
  en: Fakhr al-Muhaqqiqin
born: 682
died: 771
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
teachers:
  - al-allama-al-hilli
aliases:
  full:
    - محمد بن الحسن بن يوسف
  nisba:
    - الحلي
sources:
  - work: kahhala
    at: 9/228
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/165
    for:
      - born
      - died
review:
  status: model-labelled

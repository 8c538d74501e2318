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
review:
  status: model-labelled

id: muhammad-al-zurqani
name:
  ar: محمد بن عبد الباقي الزرقاني
  en: Muhammad ibn Abd al-Baqi al-Zurqani
died: 1122
prominence: 3
aliases:
  known-as:
    - الزرقاني
  full:
    - محمد بن عبد الباقي بن يوسف
  kunya:
    - أبو عبد الله
  nisba:
    - الزرقاني
    - المصري
    - الأزهري
    - المالكي
ids:
  shamela: 995
  openiti: 1122MuhammadZurqani
review:
  status: model-labelled

id: al-ghamrawi
name:
  ar: محمد الزهري الغمراوي
  en: Muhammad al-Zuhri al-Ghamrawi
died: after 1337
prominence: 2
school: shafii
aliases:
  known-as:
    - الغمراوي
  nisba:
    - الغمراوي
    - الشافعي
ids:
  shamela: 1680
  openiti: 1337MuhammadZahriGhamrawi
review:
  status: model-labelled

id: shafii-fiqh
name:
  ar: الفقه الشافعي
  en: Shafi'i Law
  translit: al-Fiqh al-Shafi'i
prominence: 4
within: fiqh
aliases:
  known-as:
    - المذهب الشافعي
    - فقه الشافعية
    - Shafi'i jurisprudence
    - Shafi'i school
    - الشافعية
    - الشوافع
    - Shafi'is
    - Shafi'ites
    - Shafi'i madhhab
    - Mazhab Syafi'i
    - Şâfiî mezhebi
    - Şâfiîler
    - Şâfiî fıkhı
    - École chaféite
    - Schafiiten
    - Шафиитский мазхаб
    - Шафииты
    - শাফেয়ি মাযহাব
ids:
  shamela: 16
review:
  status: model-labelled

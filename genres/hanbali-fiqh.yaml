id: hanbali-fiqh
name:
  ar: الفقه الحنبلي
  en: Hanbali Law
  translit: al-Fiqh al-Hanbali
prominence: 4
within: fiqh
aliases:
  known-as:
    - المذهب الحنبلي
    - فقه الحنابلة
    - Hanbali jurisprudence
    - Hanbali school
    - الحنابلة
    - Hanbalis
    - Hanbalites
    - Hanbali madhhab
    - Mazhab Hambali
    - Hanbelî mezhebi
    - Hanbelîler
    - Hanbelî fıkhı
    - École hanbalite
    - Hanbaliten
    - Ханбалитский мазхаб
    - Ханбалиты
    - হাম্বলি মাযহাব
ids:
  shamela: 17
review:
  status: model-labelled

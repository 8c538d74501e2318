id: zaydi-fiqh
name:
  ar: الفقه الزيدي
  en: Zaydi Law
  translit: al-Fiqh al-Zaydi
prominence: 2
within: fiqh
aliases:
  known-as:
    - فقه الزيدية
    - المذهب الزيدي
    - Zaydi jurisprudence
    - الزيدية
    - Zaydis
    - Zaydi school
    - Zaydi madhhab
    - Mazhab Zaidi
    - Zeydî mezhebi
    - Зейдитский мазхаб
review:
  status: model-labelled

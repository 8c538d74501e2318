id: dictionaries
name:
  ar: الغريب والمعاجم
  en: Dictionaries and Rare Words
  translit: al-Gharib wa al-Ma'ajim
prominence: 4
within: philology
aliases:
  known-as:
    - المعاجم
    - المعجم
    - القواميس
    - القاموس
    - Dictionaries
    - Dictionary
    - Lexicons
    - Lexicography
    - Sözlük
  sub-topic:
    - الغريب
    - غريب الحديث
    - المصطلحات
    - لغة الفقه
    - Glossaries
ids:
  shamela: 30
review:
  status: model-labelled

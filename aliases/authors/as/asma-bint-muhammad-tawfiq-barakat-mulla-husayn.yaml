id: asma-bint-muhammad-tawfiq-barakat-mulla-husayn
name:
  ar: أسماء بنت محمد توفيق بركات ملا حسين
  en: Asma bint Muhammad Tawfiq Barakat Mulla Husayn
prominence: 1
ids:
  shamela: 1253
review:
  status: model-labelled

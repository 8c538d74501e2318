id: ammar-abbudi-muhammad-husayn-nassar
name:
  ar: عمار عبودي محمد حسين نصار
  en: Ammar Abbudi Muhammad Husayn Nassar
prominence: 1
ids:
  shamela: 1368
review:
  status: model-labelled

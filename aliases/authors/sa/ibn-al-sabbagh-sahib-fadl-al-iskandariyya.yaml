id: ibn-al-sabbagh-sahib-fadl-al-iskandariyya
name:
  ar: ابن الصباغ صاحب فضل الإسكندرية
  en: Ibn al-Sabbagh Sahib Fadl al-Iskandariyya
prominence: 1
ids:
  shamela: 3120
note: The catalogue names this compiler only as Ibn al-Sabbagh.
review:
  status: model-labelled

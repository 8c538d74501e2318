id: al-sharif-muhammad-ibn-husayn-al-samdani
name:
  ar: الشريف محمد بن حسين الصمداني
  en: al-Sharif Muhammad ibn Husayn al-Samdani
prominence: 1
ids:
  shamela: 953
review:
  status: model-labelled

id: shakir-dhib-fayyad
name:
  ar: شاكر ذيب فياض
  en: Shakir Dhib Fayyad
prominence: 1
ids:
  shamela: 2412
review:
  status: model-labelled

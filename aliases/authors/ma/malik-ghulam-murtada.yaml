id: malik-ghulam-murtada
name:
  ar: ملك غلام مرتضى
  en: Malik Ghulam Murtada
prominence: 1
ids:
  shamela: 1819
review:
  status: model-labelled

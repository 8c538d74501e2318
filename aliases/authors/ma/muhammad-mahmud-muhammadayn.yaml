id: muhammad-mahmud-muhammadayn
name:
  ar: محمد محمود محمدين
  en: Muhammad Mahmud Muhammadayn
prominence: 1
ids:
  shamela: 1503
review:
  status: model-labelled

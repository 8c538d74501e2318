id: edward-van-dyck
name:
  ar: إدوارد فنديك
  en: Edward Van Dyck
died: after 1313
prominence: 1
aliases:
  known-as:
    - إدوارد كرنيليوس فانديك
  exonym:
    - Edward Van Dyck
ids:
  shamela: 323
note: Son of Cornelius Van Dyck, whose death year Shamela gives him.
sources:
  - work: kahhala
    at: 2/220
    says:
      died: alive before 1310
review:
  status: model-labelled

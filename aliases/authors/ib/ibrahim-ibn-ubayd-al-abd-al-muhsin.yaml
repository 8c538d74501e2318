id: ibrahim-ibn-ubayd-al-abd-al-muhsin
name:
  ar: إبراهيم بن عبيد آل عبد المحسن
  en: Ibrahim ibn Ubayd Al Abd al-Muhsin
died: 1425
prominence: 1
regions:
  - najd
ids:
  shamela: 2975
  openiti: 1425IbrahimIbnCubaydAlCabdMuhsin
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

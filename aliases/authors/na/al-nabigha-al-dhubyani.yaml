id: al-nabigha-al-dhubyani
name:
  ar: النابغة الذبياني
  en: al-Nabigha al-Dhubyani
  translit: al-Nābighah al-Dhubyānī
died: about 18 BH
prominence: 4
fields:
  - poet
regions:
  - arabia
aliases:
  known-as:
    - النابغة
  full:
    - زياد بن معاوية
  kunya:
    - أبو أمامة
  nisba:
    - الذبياني
ids:
  tdv: nabiga-ez-zubyani
note: Pre-Islamic poet at the Lakhmid and Ghassanid courts.
sources:
  - work: kahhala
    at: 4/188
    for:
      - name
      - died
  - work: tdv
    at: nabiga-ez-zubyani
    for:
      - name
review:
  status: model-labelled

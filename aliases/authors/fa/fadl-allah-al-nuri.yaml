id: fadl-allah-al-nuri
name:
  ar: فضل الله النوري
  en: Fadl Allah al-Nuri
  translit: Faḍl Allāh al-Nūrī
died: 1327
prominence: 2
school: jafari
tradition: twelver
fields:
  - jurist
regions:
  - iran
ids:
  openiti: 1327FadlAllahNuri
sources:
  - work: openiti
    at: 1327FadlAllahNuri
    for:
      - name
      - died
review:
  status: model-labelled

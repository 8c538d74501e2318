id: wanquli
name:
  ar: وانقولي
  en: Wanquli
  translit: Wānqūlī
died: 1000
prominence: 2
school: hanafi
fields:
  - jurist
  - translator
regions:
  - anatolia
aliases:
  full:
    - محمد بن مصطفى
  nisba:
    - الواني
  regional:
    - Vankulu Mehmed Efendi
ids:
  tdv: vankulu
sources:
  - work: kahhala
    at: 12/33
    for:
      - name
      - died
  - work: hadiyya
    at: 2/260
    for:
      - name
      - died
  - work: fihrist
    at: person_71379719
    for:
      - name
  - work: tdv
    at: vankulu
    for:
      - name
      - died
review:
  status: model-labelled

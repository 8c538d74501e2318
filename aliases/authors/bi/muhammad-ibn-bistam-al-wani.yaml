id: muhammad-ibn-bistam-al-wani
name:
  ar: محمد بن بسطام الواني
  en: Muhammad ibn Bistam al-Wani
  translit: Muḥammad ibn Bisṭām al-Wānī
died: 1096
prominence: 2
school: hanafi
fields:
  - preacher
  - exegete
regions:
  - anatolia
aliases:
  full:
    - محمد بن بسطام
  nisba:
    - الخوشابي
  regional:
    - Vanî Mehmed Efendi
ids:
  tdv: mehmed-efendi-vani
sources:
  - work: kahhala
    at: 9/102
    for:
      - name
      - died
  - work: hadiyya
    at: 2/299
    for:
      - name
      - died
  - work: fihrist
    at: person_314812974
    for:
      - name
  - work: tdv
    at: mehmed-efendi-vani
    for:
      - name
      - died
review:
  status: model-labelled

id: muhammad-ibn-mahmud-al-tarabzuni
name:
  ar: محمد بن محمود الطربزوني
  en: Muhammad ibn Mahmud al-Tarabzuni
  translit: Muḥammad ibn Maḥmūd al-Ṭarabzūnī
died: 1200
prominence: 2
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - محمد بن محمود بن صالح
  nisba:
    - المدني
  regional:
    - Mehmed Trabzonî
ids:
  tdv: trabzoni-mehmed
sources:
  - work: kahhala
    at: 12/3
    for:
      - name
      - died
  - work: hadiyya
    at: 2/345
    for:
      - name
      - died
  - work: tdv
    at: trabzoni-mehmed
    for:
      - name
      - died
review:
  status: model-labelled

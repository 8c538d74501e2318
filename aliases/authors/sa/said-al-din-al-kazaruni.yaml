id: said-al-din-al-kazaruni
name:
  ar: سعيد الدين الكازروني
  en: Sa'id al-Din al-Kazaruni
  translit: Saʻīd al-Dīn al-Kāzarūnī
died: 758
prominence: 2
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - محمد بن مسعود بن محمد
sources:
  - work: kahhala
    at: 12/20
    for:
      - name
      - died
  - work: hadiyya
    at: 2/161
    for:
      - name
      - died
  - work: fihrist
    at: person_297431783
    for:
      - name
review:
  status: model-labelled

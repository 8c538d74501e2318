id: muhammad-ibn-al-harith-al-thalabi
name:
  ar: محمد بن الحارث الثعلبي
  en: Muhammad ibn al-Harith al-Tha'labi
  translit: Muḥammad ibn al-Ḥārith al-Thaʻlabī
died: about 250
prominence: 1
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - محمد بن الحارث
sources:
  - work: kahhala
    at: 9/168
    for:
      - name
    says:
      died: 250
  - work: hadiyya
    at: 2/15
    for:
      - name
      - died
review:
  status: model-labelled

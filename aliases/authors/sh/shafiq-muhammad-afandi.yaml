id: shafiq-muhammad-afandi
name:
  ar: شفيق محمد أفندي
  en: Shafiq Muhammad Afandi
  translit: Shafīq Muḥammad Afandī
died: 1127
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Şefik Mehmed Efendi
ids:
  tdv: sefik-mehmed-efendi
sources:
  - work: tdv
    at: sefik-mehmed-efendi
    for:
      - name
      - died
review:
  status: model-labelled

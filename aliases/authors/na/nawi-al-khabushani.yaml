id: nawi-al-khabushani
name:
  ar: نوعي الخبوشاني
  en: Naw'i al-Khabushani
  translit: Nawʻī al-Khabūshānī
died: 1019
prominence: 2
fields:
  - poet
regions:
  - south-asia
aliases:
  ism:
    - محمد رضا
sources:
  - work: hadiyya
    at: 2/268
    for:
      - name
      - died
  - work: fihrist
    at: person_31429847
    for:
      - name
review:
  status: model-labelled

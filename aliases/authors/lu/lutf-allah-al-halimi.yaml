id: lutf-allah-al-halimi
name:
  ar: لطف الله الحليمي
  en: Lutf Allah al-Halimi
  translit: Luṭf Allāh al-Ḥalīmī
died: 900 or 922
prominence: 2
fields:
  - philologist
regions:
  - anatolia
sources:
  - work: kahhala
    at: 8/156
    for:
      - name
    says:
      died: 900
  - work: hadiyya
    at: 1/840
    for:
      - name
    says:
      died: 922
  - work: fihrist
    at: person_24350267
    for:
      - name
review:
  status: model-labelled

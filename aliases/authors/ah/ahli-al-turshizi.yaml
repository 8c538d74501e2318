id: ahli-al-turshizi
name:
  ar: أهلي الترشيزي
  en: Ahli al-Turshizi
  translit: Ahlī al-Turshīzī
died: 934
prominence: 1
fields:
  - poet
regions:
  - khurasan
aliases:
  nisba:
    - الخراساني
sources:
  - work: fihrist
    at: person_20965542
    for:
      - name
review:
  status: model-labelled

id: hamdan-ibn-al-muafa
name:
  ar: حمدان بن المعافى
  en: Hamdan ibn al-Mu'afa
died: 265
prominence: 1
tradition: twelver
fields:
  - traditionist
regions:
  - iraq
aliases:
  kunya:
    - أبو جعفر
  nisba:
    - الصبيحي
    - الكوفي
sources:
  - work: kahhala
    at: 4/75
    for:
      - name
      - died
  - work: hadiyya
    at: 1/335
    for:
      - name
      - died
review:
  status: model-labelled

id: abu-hayyan-al-tawhidi
name:
  ar: أبو حيان التوحيدي
  en: Abu Hayyan al-Tawhidi
  translit: Abū Ḥayyān al-Tawḥīdī
born: about 310
died: after 400
prominence: 4
school: shafii
fields:
  - litterateur
  - philosopher
regions:
  - iraq
  - iran
teachers:
  - abu-said-al-sirafi
aliases:
  known-as:
    - التوحيدي
  full:
    - علي بن محمد بن العباس
  kunya:
    - أبو حيان
  nisba:
    - التوحيدي
ids:
  shamela: 785
note: Essayist and philosophical man of letters of the Buyid age, not the grammarian Abu Hayyan al-Andalusi.
sources:
  - work: kahhala
    at: 7/205
    for:
      - name
    says:
      died: alive before 380
  - work: hadiyya
    at: 1/684
    for:
      - name
    says:
      died: about 400
  - work: zirikli
    at: أبو الحيان التوحيدي
    for:
      - name
    says:
      died: about 400
review:
  status: model-labelled

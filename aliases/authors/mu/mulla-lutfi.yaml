id: mulla-lutfi
name:
  ar: ملا لطفي
  en: Mulla Lutfi
  translit: Mullā Luṭfī
died: 900 or 904
prominence: 2
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - لطف الله بن حسن
  nisba:
    - التوقاتي
  regional:
    - Molla Lutfi
ids:
  tdv: molla-lutfi
sources:
  - work: kahhala
    at: 8/154
    for:
      - name
    says:
      died: 904
  - work: hadiyya
    at: 1/839
    for:
      - name
    says:
      died: 900
  - work: tdv
    at: molla-lutfi
    for:
      - name
    says:
      died: 900
review:
  status: model-labelled

id: kab-ibn-madan-al-ashqari
name:
  ar: كعب بن معدان الأشقري
  en: Ka'b ibn Ma'dan al-Ashqari
died: about 102
prominence: 1
fields:
  - poet
regions:
  - khurasan
aliases:
  known-as:
    - كعب الأشقري
  kunya:
    - أبو مالك
ids:
  tdv: kab-b-madan
sources:
  - work: tdv
    at: kab-b-madan
    for:
      - name
review:
  status: model-labelled

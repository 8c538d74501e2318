id: khaqani-muhammad-bak
name:
  ar: خاقاني محمد بك
  en: Khaqani Muhammad Bak
  translit: Khāqānī Muḥammad Bak
died: 1015
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Hâkānî Mehmed Bey
ids:
  tdv: hakani-mehmed-bey
sources:
  - work: tdv
    at: hakani-mehmed-bey
    for:
      - name
      - died
review:
  status: model-labelled

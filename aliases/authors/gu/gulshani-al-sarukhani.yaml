id: gulshani-al-sarukhani
name:
  ar: گلشني الصاروخاني
  en: Gulshani al-Sarukhani
  translit: Gulshanī al-Ṣārūkhānī
died: about 888
prominence: 1
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Gülşenî-i Saruhânî
ids:
  tdv: gulseni-i-saruhani
sources:
  - work: tdv
    at: gulseni-i-saruhani
    for:
      - name
review:
  status: model-labelled

id: faridun-sipahsalar
name:
  ar: فريدون سپهسالار
  en: Faridun Sipahsalar
died: about 712
prominence: 2
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - فريدون بن أحمد
ids:
  tdv: sipehsalar-feridun
sources:
  - work: tdv
    at: sipehsalar-feridun
    for:
      - name
review:
  status: model-labelled

id: turuqji-zada-muhammad
name:
  ar: طرقجي زاده محمد
  en: Turuqji Zada Muhammad
died: after 1068
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  full:
    - محمد بن محمود
sources:
  - work: kahhala
    at: 12/3
    for:
      - name
    says:
      died: alive in 1068
review:
  status: model-labelled

id: qatada-ibn-diama
name:
  ar: قتادة بن دعامة
  en: Qatada ibn Di'ama
  translit: Qatādah ibn Diʻāmah
born: 60 or 61
died: 117 or 118
prominence: 3
fields:
  - exegete
  - traditionist
regions:
  - iraq
teachers:
  - al-hasan-al-basri
aliases:
  known-as:
    - قتادة
  full:
    - قتادة بن دعامة بن قتادة
  kunya:
    - أبو الخطاب
  nisba:
    - السدوسي
    - البصري
ids:
  shamela: 46
  openiti: 0117IbnDicamaSadusi
  wikidata: Q2121486
  tdv: katade-b-diame
sources:
  - work: kahhala
    at: 8/127
    for:
      - name
    says:
      born: 60
      died: 117
  - work: hadiyya
    at: 1/834
    for:
      - name
    says:
      born: 60
      died: 117
  - work: zirikli
    at: قتادة بن دعامة
    for:
      - name
    says:
      born: 61
      died: 118
  - work: taqrib
    at: "5518"
    for:
      - name
  - work: tdv
    at: katade-b-diame
    for:
      - name
      - teachers
    says:
      died: 117
  - work: shamela
    says:
      died: 117
review:
  status: model-labelled

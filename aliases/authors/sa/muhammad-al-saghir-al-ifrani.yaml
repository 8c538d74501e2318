id: muhammad-al-saghir-al-ifrani
name:
  ar: محمد الصغير الإفراني
  en: Muhammad al-Saghir al-Ifrani
  translit: Muḥammad al-Ṣaghīr al-Ifrānī
died: about 1154
prominence: 2
school: maliki
fields:
  - historian
  - litterateur
regions:
  - morocco
aliases:
  kunya:
    - أبو عبد الله
  nisba:
    - اليفرني
    - المراكشي
ids:
  tdv: ifreni
sources:
  - work: kahhala
    at: 8/285
    for:
      - name
    says:
      died: 1150
  - work: hadiyya
    at: 2/323
    for:
      - name
  - work: tdv
    at: ifreni
    for:
      - name
review:
  status: model-labelled

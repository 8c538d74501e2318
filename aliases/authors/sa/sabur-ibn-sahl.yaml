id: sabur-ibn-sahl
name:
  ar: سابور بن سهل
  en: Sabur ibn Sahl
  translit: Sābūr ibn Sahl
died: 255
prominence: 2
tradition: christian
fields:
  - physician
sources:
  - work: kahhala
    at: 4/201
    for:
      - name
      - died
  - work: hadiyya
    at: 1/380
    for:
      - name
    says:
      died: about 255
review:
  status: model-labelled

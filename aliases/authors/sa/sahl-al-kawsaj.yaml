id: sahl-al-kawsaj
name:
  ar: سهل الكوسج
  en: Sahl al-Kawsaj
died: 218
prominence: 1
fields:
  - physician
regions:
  - iraq
sources:
  - work: kahhala
    at: 4/284
    for:
      - name
      - died
review:
  status: model-labelled

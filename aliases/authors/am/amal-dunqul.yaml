id: amal-dunqul
name:
  ar: أمل دنقل
  en: Amal Dunqul
  translit: Amal Dunqul
died: 1403
prominence: 3
regions:
  - egypt
review:
  status: model-labelled

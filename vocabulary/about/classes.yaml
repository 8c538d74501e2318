schools.hanafi: Names the Hanafi school of law, or its followers.
schools.maliki: Names the Maliki school of law, or its followers.
schools.shafii: Names the Shafi'i school of law, or its followers.
schools.hanbali: Names the Hanbali school of law, or its followers.
schools.zahiri: Names the Zahiri school of law, or its followers.
schools.jafari: Names the Ja'fari school of law, or its followers.
traditions.twelver: Names the Twelver tradition, or its followers.
traditions.zaydi: Names the Zaydi tradition, or its followers.
traditions.ismaili: Names the Ismaili tradition, or its followers.
traditions.ibadi: Names the Ibadi tradition, or its followers.
theologies.ashari: Names the Ash'ari theology, or its followers.
theologies.maturidi: Names the Maturidi theology, or its followers.
theologies.athari: Names the Athari theology, or its followers.
theologies.mutazili: Names the Mu'tazili theology, or its followers.
fields.jurist: Names those whose field is "jurist".
fields.legal-theorist: Names those whose field is "legal-theorist".
fields.traditionist: Names those whose field is "traditionist".
fields.exegete: Names those whose field is "exegete".
fields.reciter: Names those whose field is "reciter".
fields.theologian: Names those whose field is "theologian".
fields.sufi: Names those whose field is "sufi".
fields.philosopher: Names those whose field is "philosopher".
fields.logician: Names those whose field is "logician".
fields.historian: Names those whose field is "historian".
fields.genealogist: Names those whose field is "genealogist".
fields.geographer: Names those whose field is "geographer".
fields.grammarian: Names those whose field is "grammarian".
fields.philologist: Names those whose field is "philologist".
fields.rhetorician: Names those whose field is "rhetorician".
fields.poet: Names those whose field is "poet".
regions.andalus: Names al-Andalus, or its people.
regions.maghrib: Names Maghrib, or its people.
regions.egypt: Names Egypt, or its people.
regions.syria: Names Greater Syria, or its people.
regions.iraq: Names Iraq, or its people.
regions.yemen: Names Yemen, or its people.
regions.hijaz: Names Hijaz, or its people.
regions.najd: Names Najd, or its people.
regions.khurasan: Names Khurasan, or its people.
regions.central-asia: Names Central Asia, or its people.
regions.south-asia: Names South Asia, or its people.
regions.southeast-asia: Names Southeast Asia, or its people.
regions.west-africa: Names West Africa, or its people.
